import { diePer, leaves, plusRanks, powersOf } from './shorthand';

export const TELEPATHY = powersOf('Telepathy', [
  {
    name: 'Headcount',
    rank: 1,
    drain: null,
    area: '10 ft per Rank',
    against: 'opposed',
    rollTo: 'apply',
    description:
      'You feel how many waking minds are near, though not whose or where. A mind that is trying to go unnoticed opposes with a Will save.',
  },
  {
    name: 'Whisper',
    rank: 1,
    drain: 0,
    range: 100,
    needs: ['verbal'],
    description:
      'Mouth up to twenty words. One creature that you can see hears them as if you stood at its ear.',
  },
  {
    name: 'Open Line',
    rank: 2,
    drain: 0,
    maintained: true,
    maintainsMany: true,
    range: 'unlimited',
    against: 'dc',
    dc: 18,
    familiarity: 'familiarity',
    needs: ['verbal'],
    description:
      'Hold a silent conversation with a willing mind at any distance. Each further partner is another line to maintain.',
  },
  {
    name: 'Needle',
    rank: 3,
    drain: 2,
    range: 30,
    save: 'will',
    effect: diePer(2, 6, 'subdual damage'),
    description:
      "Drive one sharp, bright thought behind the target's eyes. A save halves the damage. Mindless things feel nothing.",
  },
  {
    name: 'Eavesdrop',
    rank: 4,
    drain: 1,
    maintained: true,
    range: 15,
    against: 'opposed',
    rollTo: 'apply',
    description:
      'Listen to what people are about to say and do not. Roll for each mind, opposed by its Will save, to hear its surface thoughts for a minute.',
  },
  {
    name: 'Nobody Here',
    rank: 6,
    drain: 2,
    maintained: true,
    area: '30 ft around you',
    save: 'will',
    onTarget: leaves('Unheeding'),
    description:
      'Those who fail the save see you and think nothing of it. The effect breaks for anyone you touch, address or harm.',
  },
  {
    name: 'Mislay',
    rank: 8,
    drain: 4,
    range: 'touch',
    against: 'opposed',
    needs: ['verbal', 'somatic'],
    effect: plusRanks(1, 10, 'minutes forgotten'),
    description:
      'Fold away one stretch of memory from the past day, opposed by a Will save. The subject fills the gap with something dull.',
  },
  {
    name: 'Take the Reins',
    rank: 10,
    drain: 4,
    maintained: true,
    range: 10,
    against: 'opposed',
    needs: ['verbal', 'somatic'],
    onTarget: leaves('Controlled'),
    description:
      "Move another's body as your own, opposed by its Will save. Apply the power again for each act that goes against its nature.",
  },
]);
