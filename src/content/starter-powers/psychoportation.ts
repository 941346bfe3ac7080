import { perLevel } from '~/rules/common/effects/effects';
import { leaves, powersOf } from './shorthand';

export const PSYCHOPORTATION = powersOf('Psychoportation', [
  {
    name: 'True Bearing',
    rank: 1,
    drain: null,
    against: 'dc',
    rollTo: 'apply',
    dc: 15,
    familiarity: 'familiarity',
    mayTake10Or20: true,
    description:
      'You always know north and how deep you are. Roll to point straight at a place, and to know about how far it is.',
  },
  {
    name: 'Half Step',
    rank: 1,
    drain: 1,
    description: 'Vanish and reappear up to 5 feet per Rank away, in an empty space that you can see.',
  },
  {
    name: 'Palm',
    rank: 2,
    drain: 1,
    range: 10,
    against: 'opposed',
    needs: ['somatic'],
    description:
      'Call an object of up to a pound per Rank into your hand. Whoever carries it opposes with a Reflex save; a loose object simply comes.',
  },
  {
    name: 'Light Foot',
    rank: 3,
    drain: 1,
    maintained: true,
    description:
      'Only a little of your weight stays in the world. Walk on water, snow or thin branches, and ignore 10 feet of any fall per Rank.',
  },
  {
    name: 'Trade Places',
    rank: 5,
    drain: 3,
    range: 15,
    save: 'will',
    needs: ['verbal'],
    description:
      'You and one creature of about your size exchange positions. A willing partner need not save.',
  },
  {
    name: 'Waymark',
    rank: 6,
    drain: 0,
    maintained: true,
    holdsAsleep: true,
    maintainsMany: true,
    range: 'touch',
    needs: ['other'],
    description:
      'Tie a thread of attention to a spot. While you hold it, you count as personally connected to that place. The other component is a chalk mark.',
  },
  {
    name: 'Long Stride',
    rank: 8,
    drain: 5,
    range: 'unlimited',
    against: 'dc',
    dc: 25,
    familiarity: 'familiarity',
    needs: ['verbal', 'somatic'],
    description:
      'Step to any place in the same world, with one companion per two Ranks. On a failure nobody moves.',
  },
  {
    name: 'Elsewhen',
    rank: 10,
    drain: 6,
    range: 20,
    save: 'will',
    needs: ['verbal', 'somatic'],
    onTarget: { ...leaves('Elsewhen'), lasts: { count: perLevel(1, 2), unit: 'round' } },
    description:
      'Push a creature a few moments into the future. Unless it saves, it vanishes for a round per two Ranks, and returns to the same spot with no time having passed for it.',
  },
]);
