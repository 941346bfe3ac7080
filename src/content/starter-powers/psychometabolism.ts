import { perLevel } from '~/rules/common/effects/effects';
import { diePer, halfRanksTo, leaves, plusRanks, powersOf } from './shorthand';

export const PSYCHOMETABOLISM = powersOf('Psychometabolism', [
  {
    name: 'Inner Hearth',
    rank: 1,
    drain: null,
    against: 'dc',
    rollTo: 'apply',
    description:
      'You keep your own warmth, and are at ease from frost to desert noon. In worse weather, roll in place of the Fortitude save.',
  },
  {
    name: 'Knit',
    rank: 1,
    drain: 2,
    range: 'touch',
    needs: ['somatic'],
    effect: plusRanks(1, 4, 'hit points healed'),
    description: 'Coax a fresh wound shut. It works once on each injury, within an hour of the harm.',
  },
  {
    name: 'Hide of Horn',
    rank: 2,
    drain: 1,
    maintained: true,
    onUser: halfRanksTo(['ac']),
    description:
      'Your skin hardens into ridged plates. Gain natural armour equal to half your Ranks, and lose the feeling in your fingertips.',
  },
  {
    name: 'Slow Pulse',
    rank: 3,
    drain: 0,
    maintained: true,
    holdsAsleep: true,
    description:
      'You need a tenth of the air, food and water that you did, and poisons take ten times as long to act. You may not run.',
  },
  {
    name: 'Sweat It Out',
    rank: 4,
    drain: 2,
    range: 'touch',
    against: 'dc',
    needs: ['somatic', 'other'],
    description:
      'Drive a poison or disease out through the skin, rolling against its save DC. The other component is a cup of clean water.',
  },
  {
    name: 'Leaden Touch',
    rank: 6,
    drain: 3,
    range: 'touch',
    touchAttack: true,
    against: 'ac',
    save: 'fortitude',
    needs: ['somatic'],
    onTarget: {
      ...leaves('Leaden', [perLevel(-1), 'score', 'str']),
      lasts: { count: perLevel(), unit: 'minute' },
    },
    description:
      "Pour a day's weariness into the muscles of whoever you touch, rolling against touch AC. Unless they save, they lose your Ranks in Strength for a minute per Rank.",
  },
  {
    name: 'Borrowed Face',
    rank: 8,
    drain: 2,
    maintained: true,
    holdsAsleep: true,
    against: 'dc',
    dc: 20,
    familiarity: 'familiarity',
    needs: ['other'],
    description:
      'Reshape your flesh and voice into those of another person of your size. The other component is a mirror.',
  },
  {
    name: 'Remake',
    rank: 10,
    drain: 8,
    range: 'touch',
    against: 'dc',
    dc: 25,
    needs: ['verbal', 'somatic'],
    effect: diePer(1, 8, 'hit points healed'),
    description:
      'Over one minute, remind a living body of its whole shape. Bones set, and one lost limb or eye grows back.',
  },
]);
