import { QUANTITIES, QUANTITY_NAMES, type Readings, type Roll } from '~/rules/common/report';
import { rollParts, rollSum } from '~/rules/common/rolls/roll-words';
import { signed } from '~/rules/common/words';
import type { JournalEntry } from '~/schema/rows';

export type Kind = JournalEntry['kind'];

export const KIND_NAMES: Record<Kind, string> = {
  power: 'Powers',
  roll: 'Rolls',
  order: 'Turn order',
  tray: 'Dice tray',
  result: 'Results taken',
  landed: 'Results dealt',
  effect: 'Effects',
  gear: 'Gear',
  time: 'Time',
  meditation: 'Meditation',
  pool: 'Pools and conditions',
  gestalt: 'Gestalts',
  sheet: 'Sheet changes',
  note: 'Notes',
  data: 'Copies and imports',
};

export const rollLine = (roll: Roll): string =>
  `${roll.label}: ${rollSum(roll)}${roll.outcome && `, ${roll.outcome}`} (${rollParts(roll)})`;

export const changesLine = (changes: Readings): string =>
  QUANTITIES.filter((quantity) => changes[quantity])
    .map((quantity) => `${signed(changes[quantity] ?? 0)} ${QUANTITY_NAMES[quantity]}`)
    .join(', ');
