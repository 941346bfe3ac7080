import { type AbilityDefinition, defineAbility, type SkillAttribute } from '~/rules/gurps/ability';
import type { POWERS } from '~/rules/gurps/build';

/** A name, the attribute of its usual Hard skill, and anything else that differs from the usual. */
type Starter = [name: string, attribute: SkillAttribute, differences?: Partial<AbilityDefinition>];

const WILL = { resistedBy: 'Will' };
const HT = { resistedBy: 'HT' };

const STARTERS: Record<(typeof POWERS)[number]['name'], Starter[]> = {
  Ergokinesis: [
    ['Confuse', 'will'],
    ['Dampen', 'iq'],
    ['Data Retrieval', 'iq'],
    ['EK Shield', 'iq'],
    ['Electric Vision', 'per'],
    ['Flash', 'will'],
    ['Hologram', 'iq'],
    ['I/O Tap', 'iq'],
    ['Lightning', 'iq'],
    ['Netrunning', 'iq'],
    ['Photorefraction', 'iq'],
    ['Radar Sense', 'per'],
    ['Remote Control', 'iq'],
    ['Surge', 'will'],
  ],
  'Probability Alteration': [
    ['Adjustment', 'iq'],
    ['Coincidence', 'iq'],
    ['Combat Sense', 'iq'],
    ['Curse', 'will', WILL],
    ['Second Chance', 'iq'],
    ['Weather Control', 'iq'],
  ],
  'Psychic Healing': [
    ['Aura Reading', 'iq'],
    ['Cure', 'iq'],
    ['Disease Shield', 'will'],
    ['Empathy', 'iq'],
    ['Life Extension', 'iq'],
    ['Metabolism Control', 'iq'],
    ['Sleep', 'will', WILL],
  ],
  Psychokinesis: [
    ['Cryokinesis', 'will'],
    ['Levitation', 'iq'],
    ['PK Shield', 'iq'],
    ['Pyrokinesis', 'will'],
    ['TK Bullet', 'iq'],
    ['TK Crush', 'iq', HT],
    ['TK Grab', 'iq'],
  ],
  Telepathy: [
    ['Aspect', 'will', { levelCap: 20 }],
    ['Borrow Skill', 'iq'],
    ['Emotion Sense', 'iq'],
    ['Instill Fear', 'will', WILL],
    ['Mental Blow', 'will', WILL],
    ['Mental Stab', 'will', WILL],
    ['Mental Surgery', 'iq', WILL],
    ['Mind Clouding', 'iq'],
    ['Mind Shield', 'will'],
    ['Mindwipe', 'will', WILL],
    ['Sensory Control', 'will', WILL],
    ['Suggestion', 'iq', WILL],
    ['Telecontrol', 'iq', WILL],
    ['Telereceive', 'iq', WILL],
    ['Telescan', 'per'],
    ['Telesend', 'iq'],
    ['Telespeak', 'iq'],
  ],
  Teleportation: [
    ['Autoteleport', 'iq'],
    ['Exoteleport', 'iq'],
    ['Innerportation', 'iq', WILL],
  ],
  Vampirism: [
    ['Detect Life', 'per'],
    ['Drain Emotion', 'iq', WILL],
    ['Steal Dreams', 'will', WILL],
    ['Steal Energy', 'will', WILL],
    ['Steal Life', 'will', WILL],
    ['Steal Power', 'will', WILL],
  ],
};

/** Names only. What an ability does and costs is in the player's own book. */
export const STARTER_ABILITIES: AbilityDefinition[] = Object.entries(STARTERS).flatMap(([power, starters]) =>
  starters.map(([name, attribute, differences]) =>
    defineAbility({ name, power, skill: { name, attribute, difficulty: 'hard' }, ...differences }),
  ),
);
