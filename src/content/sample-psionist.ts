import { newItem } from '~/rules/common/body/gear';
import type { CreationStamp } from '~/rules/common/character';
import { fixed, perLevel } from '~/rules/common/effects/effects';
import { definePower } from '~/rules/d20/psi/power';
import type { D20Character, D20Rulings } from '~/rules/d20/schema';
import { type D20Numbers, quickD20Character } from '~/rules/d20/sheet/quick';

const somatic = { verbal: false, somatic: true, other: false };
const verbal = { verbal: true, somatic: false, other: false };

const POWERS = [
  definePower({
    name: 'Hurl',
    discipline: 'Psychokinesis',
    range: 25,
    against: 'ac',
    components: somatic,
    effect: { label: 'damage', count: 1, sides: 6, perRanks: null, plusRanks: true },
    description: 'Snatch up a loose stone, mug or blade with your mind and fling it at a foe.',
  }),
  definePower({
    name: 'Far Hand',
    discipline: 'Psychokinesis',
    drain: 0,
    maintained: true,
    range: 25,
    against: 'dc',
    rollTo: 'apply',
    components: somatic,
    description: 'An unseen hand lifts and carries small things. Roll when the task is delicate.',
  }),
  definePower({
    name: 'Force Ward',
    discipline: 'Psychokinesis',
    rank: 2,
    drain: 2,
    maintained: true,
    components: somatic,
    onUser: { name: '', changes: [{ to: 'ac', which: '', value: perLevel() }], lasts: null },
    description: 'A skin of force turns blows aside for as long as you hold it.',
  }),
  definePower({
    name: 'Mood Sense',
    discipline: 'Telepathy',
    drain: null,
    against: 'dc',
    rollTo: 'apply',
    description: 'You feel the temper of those around you. Roll to read someone who hides it.',
  }),
  definePower({
    name: 'Thought Thread',
    discipline: 'Telepathy',
    drain: 0,
    maintained: true,
    range: 'unlimited',
    against: 'dc',
    dc: 20,
    familiarity: 'familiarity',
    components: verbal,
    description: 'Find one mind, however far away, and trade silent words with it.',
  }),
  definePower({
    name: 'Daze',
    discipline: 'Telepathy',
    rank: 2,
    drain: 3,
    range: 30,
    save: 'will',
    components: verbal,
    onTarget: { name: 'Dazed', changes: [], lasts: { count: fixed(1), unit: 'round' } },
    description: 'A burst of noise in the mind. A target who fails the save loses their next action.',
  }),
];

export function samplePsionist(stamp: CreationStamp, rulings: D20Rulings): D20Character {
  const numbers: D20Numbers = {
    level: 5,
    scores: { str: 9, dex: 12, con: 14, int: 16, wis: 14, cha: 13 },
    hitPoints: 29,
    concentration: 10,
    ac: 13,
    saves: { fortitude: 6, reflex: 2, will: 6 },
    ranks: { Psychokinesis: 3, Telepathy: 2 },
    powers: POWERS,
    initiative: 1,
    skills: [
      { id: 'sense-motive', name: 'Sense Motive', bonus: 6, ability: 'wis' },
      { id: 'spot', name: 'Spot', bonus: 4, ability: 'wis' },
    ],
    attacks: [
      {
        id: 'quarterstaff',
        name: 'Quarterstaff',
        bonus: 1,
        ability: 'str',
        damage: '1d6 − 1',
        threat: 20,
        multiplier: 2,
      },
      {
        id: 'crossbow',
        name: 'Light crossbow',
        bonus: 3,
        ability: 'dex',
        damage: '1d8',
        ranged: true,
        threat: 19,
        multiplier: 2,
      },
    ],
    gear: [
      newItem({ id: 'bolts', name: 'Crossbow bolts', weight: 2, uses: { left: 20, most: 20 } }),
      newItem({ id: 'draught', name: 'Healing draught', quantity: 2, weight: 0.5, notes: 'Heals 1d8 + 1.' }),
      newItem({ id: 'rope', name: 'Silk rope', weight: 5, notes: '50 feet.' }),
      newItem({ id: 'rations', name: 'Trail rations', quantity: 4, weight: 1 }),
      newItem({ id: 'bedroll', name: 'Bedroll', weight: 5, carried: false }),
    ],
  };
  let powers = 0;
  return quickD20Character('Sample Psionist', numbers, stamp, rulings, () => `power-${++powers}`);
}
