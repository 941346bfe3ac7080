import { diePer, halfRanksTo, leaves, plusRanks, powersOf } from './shorthand';

export const PSYCHOKINESIS = powersOf('Psychokinesis', [
  {
    name: 'Pebble Shot',
    rank: 1,
    drain: 1,
    range: 20,
    against: 'ac',
    needs: ['somatic'],
    effect: plusRanks(1, 4, 'damage'),
    description:
      'Flick a coin, nail or pebble hard enough to draw blood. It counts as a bludgeoning ranged attack.',
  },
  {
    name: 'Latchfinger',
    rank: 1,
    drain: 0,
    maintained: true,
    range: 5,
    against: 'dc',
    rollTo: 'apply',
    mayTake10Or20: true,
    needs: ['somatic'],
    description:
      'A fingertip of force feels its way inside a lock, knot or buckle. Roll against the DC that tools would face.',
  },
  {
    name: 'Heave',
    rank: 2,
    drain: 1,
    range: 15,
    against: 'opposed',
    needs: ['somatic'],
    description:
      'Shove one creature, opposed by its Strength check. Win and it slides 5 feet, and 5 more for every 5 points you won by.',
  },
  {
    name: 'Still Air',
    rank: 3,
    drain: 2,
    maintained: true,
    needs: ['somatic'],
    onUser: halfRanksTo(['ac']),
    description:
      'The air around you thickens against anything fast. Add half your Ranks to AC; smoke and rain slide past you.',
  },
  {
    name: 'Kindle',
    rank: 4,
    drain: 2,
    range: 20,
    save: 'reflex',
    needs: ['verbal'],
    effect: diePer(2, 6, 'fire damage'),
    description:
      'Shake one spot until it bursts into flame. A save halves the damage; on a failure, dry cloth and paper catch.',
  },
  {
    name: 'Unseen Pillar',
    rank: 6,
    drain: 1,
    maintained: true,
    maintainsMany: true,
    range: 10,
    area: '5 ft square',
    needs: ['somatic'],
    description:
      'Set a column of force that bears 200 pounds per Rank: a step, a prop or a bar for a door. Each pillar is maintained on its own.',
  },
  {
    name: 'Iron Grip',
    rank: 8,
    drain: 3,
    maintained: true,
    range: 20,
    against: 'opposed',
    needs: ['somatic', 'verbal'],
    effect: plusRanks(2, 6, 'damage'),
    onTarget: leaves('Gripped'),
    description:
      'Close a fist of force around a creature, opposed by its grapple check. It cannot move while held. Apply the power again to squeeze, or when it struggles.',
  },
  {
    name: 'Sky Hammer',
    rank: 10,
    drain: 7,
    range: 50,
    area: '20 ft burst',
    save: 'reflex',
    needs: ['verbal', 'somatic'],
    effect: diePer(1, 6, 'damage'),
    onTarget: leaves('Prone'),
    description:
      'The weight of the air comes down all at once. A save halves the damage; those who fail are knocked prone.',
  },
]);
