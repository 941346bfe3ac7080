import { fixed, type PowerEffect, perLevel } from '~/rules/common/effects/effects';
import {
  type AbilityDefinition,
  defineAbility,
  type SkillAttribute,
  shieldAgainst,
} from '~/rules/gurps/psi/ability';
import type { POWERS } from '~/rules/gurps/sheet/build';

type Differences = Partial<AbilityDefinition>;

/** A name, the attribute of its usual Hard skill, what it is for, and anything else that differs from the usual. */
type Starter = [name: string, attribute: SkillAttribute, description: string, differences?: Differences];

const WILL = { resistedBy: 'Will' };

const perLevelDamage = (formula: string): Differences => ({ damage: { formula, perLevel: true } });

/** Leaves a reminder on a target, for so many minutes or until it is ended. */
const leaves = (name: string, minutes?: number): Differences => ({
  onTarget: { name, changes: [], lasts: minutes ? { count: fixed(minutes), unit: 'minute' } : null },
});

const addsLevelTo = (to: PowerEffect['changes'][number]['to'], which = '', when?: string): Differences => ({
  onUser: { name: '', changes: [{ to, which, value: perLevel(), ...(when && { when }) }], lasts: null },
});

const STARTERS: Record<(typeof POWERS)[number]['name'], Starter[]> = {
  Ergokinesis: [
    ['Confuse', 'will', 'Makes a machine misread or misbehave.'],
    ['Dampen', 'iq', 'Starves nearby devices of electricity.'],
    ['Data Retrieval', 'iq', 'Reads what a computer has stored.'],
    ['EK Shield', 'iq', 'Turns aside energy attacks.', addsLevelTo('dr', '', 'against energy')],
    ['Electric Vision', 'per', 'Sees currents and the fields around them.'],
    ['Flash', 'will', 'Blinds onlookers with a burst of light.', leaves('Dazzled', 1)],
    ['Hologram', 'iq', 'Shapes light into an image.'],
    ['I/O Tap', 'iq', 'Listens in on what goes into and out of a device.'],
    ['Lightning', 'iq', 'Throws a bolt of electricity.', perLevelDamage('1d burn')],
    ['Netrunning', 'iq', 'Sends the mind into a computer network.'],
    ['Photorefraction', 'iq', 'Bends light around the body, to go unseen.', addsLevelTo('roll', 'Stealth')],
    ['Radar Sense', 'per', 'Feels the shape of things, even in the dark.'],
    ['Remote Control', 'iq', 'Works an electronic device from afar.'],
    ['Surge', 'will', 'Burns out electronics with too much current.', perLevelDamage('1d burn')],
  ],
  'Probability Alteration': [
    ['Adjustment', 'iq', 'Nudges a near thing one way or the other.'],
    ['Coincidence', 'iq', 'Brings about a handy accident.'],
    ['Combat Sense', 'iq', 'Is somewhere else when the blow lands.', addsLevelTo('dodge')],
    ['Curse', 'will', 'Turns one person’s luck bad.', { ...WILL, ...leaves('Cursed') }],
    ['Second Chance', 'iq', 'Gets another try at something that went wrong.'],
    ['Weather Control', 'iq', 'Coaxes the weather into changing.'],
  ],
  'Psychic Healing': [
    ['Aura Reading', 'iq', 'Tells health and temper at a glance.'],
    ['Cure', 'iq', 'Mends another’s wounds or illness.'],
    ['Disease Shield', 'will', 'Keeps sickness out.'],
    ['Empathy', 'iq', 'Gets a true feeling for someone.'],
    ['Life Extension', 'iq', 'Slows ageing.'],
    ['Metabolism Control', 'iq', 'Governs one’s own pulse and breath.'],
    ['Sleep', 'will', 'Sends one person to sleep.', { ...WILL, ...leaves('Asleep') }],
  ],
  Psychokinesis: [
    ['Cryokinesis', 'will', 'Draws the heat out of things.'],
    ['Levitation', 'iq', 'Lifts oneself into the air.'],
    ['PK Shield', 'iq', 'Slows blows and missiles before they land.', addsLevelTo('dr')],
    ['Pyrokinesis', 'will', 'Heats things until they catch fire.'],
    ['TK Bullet', 'iq', 'Fires a pebble as a gun would.', perLevelDamage('1d−1 pi')],
    ['TK Crush', 'iq', 'Squeezes a body from within.', { ...WILL, ...perLevelDamage('1d cr') }],
    ['TK Grab', 'iq', 'Lifts, holds and moves things from afar.'],
  ],
  Telepathy: [
    ['Aspect', 'will', 'Makes others warm to you.', { levelCap: 20 }],
    ['Borrow Skill', 'iq', 'Uses what a nearby mind knows how to do.'],
    ['Emotion Sense', 'iq', 'Picks up what someone is feeling.'],
    ['Instill Fear', 'will', 'Fills one mind with dread.', { ...WILL, ...leaves('Afraid', 1) }],
    ['Mental Blow', 'will', 'Stuns a mind for a moment.', WILL],
    ['Mental Stab', 'will', 'Wounds through the mind.', { ...WILL, ...perLevelDamage('1d tox') }],
    ['Mental Surgery', 'iq', 'Slowly rebuilds part of a personality.', WILL],
    ['Mind Clouding', 'iq', 'Makes others overlook you.', addsLevelTo('roll', 'Stealth')],
    [
      'Mind Shield',
      'will',
      'Guards the mind against Telepathy.',
      { alwaysOn: true, onUser: shieldAgainst('Telepathy') },
    ],
    ['Mindwipe', 'will', 'Takes away a memory.', WILL],
    ['Sensory Control', 'will', 'Decides what one person sees and hears.', WILL],
    ['Suggestion', 'iq', 'Plants an idea in one mind.', WILL],
    ['Telecontrol', 'iq', 'Takes over another’s body.', { ...WILL, ...leaves('Controlled') }],
    ['Telereceive', 'iq', 'Hears another’s thoughts.', WILL],
    ['Telescan', 'per', 'Searches for a known mind.'],
    ['Telesend', 'iq', 'Sends words or pictures to another mind.'],
    ['Telespeak', 'iq', 'Holds a silent conversation.'],
  ],
  Teleportation: [
    ['Autoteleport', 'iq', 'Moves oneself elsewhere in an instant.'],
    ['Exoteleport', 'iq', 'Sends something else elsewhere.'],
    ['Innerportation', 'iq', 'Displaces a little of someone’s insides.', WILL],
  ],
  Vampirism: [
    ['Detect Life', 'per', 'Senses living things nearby.'],
    ['Drain Emotion', 'iq', 'Feeds on a feeling until it is gone.', WILL],
    ['Steal Dreams', 'will', 'Feeds on a sleeper’s dreams.', WILL],
    ['Steal Energy', 'will', 'Takes another’s FP.', WILL],
    ['Steal Life', 'will', 'Takes another’s HP.', WILL],
    ['Steal Power', 'will', 'Borrows another psi’s ability.', WILL],
  ],
};

/** The descriptions, dice and effects are Mindkeep's own starting points. The full rules are in the player's book. */
export const STARTER_ABILITIES: AbilityDefinition[] = Object.entries(STARTERS).flatMap(([power, starters]) =>
  starters.map(([name, attribute, description, differences]) =>
    defineAbility({
      name,
      power,
      description,
      skill: { name, attribute, difficulty: 'hard' },
      ...differences,
    }),
  ),
);
