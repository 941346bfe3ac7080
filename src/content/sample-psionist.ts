import type { CreationStamp } from '~/rules/common/character';
import { definePower } from '~/rules/d20/power';
import { quickD20Character } from '~/rules/d20/quick';
import type { D20Character, D20Rulings } from '~/rules/d20/schema';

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
    description: 'A burst of noise in the mind. A target who fails the save loses their next action.',
  }),
];

export function samplePsionist(stamp: CreationStamp, rulings: D20Rulings): D20Character {
  const numbers = {
    level: 5,
    scores: { str: 9, dex: 12, con: 14, int: 16, wis: 14, cha: 13 },
    hitPoints: 29,
    concentration: 10,
    ac: 13,
    saves: { fortitude: 6, reflex: 2, will: 6 },
    ranks: { Psychokinesis: 3, Telepathy: 2 },
    powers: POWERS,
  };
  let powers = 0;
  return quickD20Character('Sample Psionist', numbers, stamp, rulings, () => `power-${++powers}`);
}
