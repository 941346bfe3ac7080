import { diePer, halfRanksTo, powersOf } from './shorthand';

export const ESP = powersOf('ESP', [
  {
    name: 'Prickle',
    rank: 1,
    drain: null,
    against: 'dc',
    rollTo: 'apply',
    description:
      'The back of your neck knows first. When you would be surprised, roll against the DC to notice the danger; succeed and you act as usual.',
  },
  {
    name: 'Dowse',
    rank: 1,
    drain: 1,
    range: 100,
    against: 'dc',
    dc: 15,
    familiarity: 'commonness',
    mayTake10Or20: true,
    needs: ['other'],
    description:
      'Name a kind of thing, such as water or silver, and feel the way to the nearest. The other component is a pendulum or forked stick.',
  },
  {
    name: 'Owl Sight',
    rank: 2,
    drain: 0,
    maintained: true,
    description:
      'You know the shapes of things within 10 feet per Rank without light. Colour and writing stay hidden.',
  },
  {
    name: 'Handprint',
    rank: 3,
    drain: 2,
    range: 'touch',
    against: 'optional',
    needs: ['somatic'],
    description:
      'Hold an object and glimpse the last person who cared about it. Fresh traces need no roll; for old or hidden ones the GM sets a DC or an opposed roll.',
  },
  {
    name: 'Night Watch',
    rank: 4,
    drain: 0,
    maintained: true,
    holdsAsleep: true,
    area: '30 ft around you',
    description:
      'Part of your mind stays up. You wake at once, and know from which side, when anything larger than a cat comes near.',
  },
  {
    name: 'Far Window',
    rank: 6,
    drain: 2,
    maintained: true,
    range: 'unlimited',
    against: 'dc',
    dc: 22,
    familiarity: 'familiarity',
    save: 'will',
    needs: ['other'],
    description:
      'Watch and hear a person or place as if from ten feet away. A watched person who saves feels your gaze. The other component is a bowl of still water.',
  },
  {
    name: 'A Breath Ahead',
    rank: 8,
    drain: 3,
    maintained: true,
    onUser: halfRanksTo(['roll', 'Initiative'], ['ac'], ['save', 'reflex']),
    description:
      'You live a heartbeat early. You are never flat-footed, and add half your Ranks to initiative, AC and Reflex saves.',
  },
  {
    name: 'Ask Tomorrow',
    rank: 10,
    drain: 6,
    against: 'dc',
    dc: 25,
    familiarity: 'commonness',
    needs: ['verbal', 'other'],
    effect: diePer(5, 4, 'answers'),
    description:
      'Dream the next day, then ask the GM yes-or-no questions about how it goes if nobody changes course. The other component is a blindfold.',
  },
]);
