import type { Migration } from './migration';

export const gurpsRulingsFrom1: Migration = (rulings) => ({ ...rulings, gestaltWithoutAbility: 'nothing' });

export const gurpsFrom1: Migration = ({ sheet, play, rulings, ...character }) => ({
  ...character,
  sheet: {
    ...sheet,
    attacks: [],
    dr: 0,
    adjustments: { speed: 0, move: 0, dodge: 0, fright: 0, lift: 0 },
    gear: [],
  },
  rulings: gurpsRulingsFrom1(rulings),
  play: {
    ...play,
    effects: [],
    favourites: [],
    shock: 0,
    newShock: 0,
    stunned: false,
    // Format 1 read this from FP alone: unconscious at minus their full number.
    exhausted: play.spent.fp > 0 && play.spent.fp >= 2 * sheet.attributes.fp ? 'unconscious' : null,
    knockedOut: false,
    mortallyWounded: false,
    dead: false,
    rollsDue: [],
    downtimeCount: 0,
  },
});

export const gestaltFrom1: Migration = (gestalt) => ({ ...gestalt, typedLevels: [] });
