import { writeCsv } from '~/formats/csv';
import { fixed, perLevel } from '~/rules/common/effects/effects';
import { nameKey } from '~/rules/common/words';
import { definePower } from '~/rules/d20/psi/power';
import type { Item } from '~/schema/library';
import { writeCells } from './cells';
import { COLUMN_ORDER, COLUMNS } from './columns';

/** The d20 powers among `items` as CSV, with the key ability of any discipline among them. */
export function powersCsv(items: readonly Item[]): string {
  const keys = new Map(
    items.flatMap(({ kind, definition }) =>
      kind === 'discipline' ? [[nameKey(definition.name), definition.keyAbility]] : [],
    ),
  );
  return writeCsv([
    COLUMN_ORDER.map((column) => COLUMNS[column][0]),
    ...items.flatMap(({ kind, definition }) =>
      kind === 'power' ? [writeCells(definition, keys.get(nameKey(definition.discipline)) ?? null)] : [],
    ),
  ]);
}

const EXAMPLES = [
  definePower({
    name: 'Example bolt',
    discipline: 'Psychokinesis',
    range: 25,
    against: 'ac',
    components: { verbal: false, somatic: true, other: false },
    effect: { label: 'damage', count: 1, sides: 6, perRanks: null, plusRanks: true },
    onTarget: {
      name: 'Shaken',
      changes: [{ to: 'attacks', which: '', value: fixed(-2) }],
      lasts: { count: fixed(1), unit: 'round' },
    },
    description: 'Only Name, Discipline, Rank and Drain are needed. Replace these rows with your own.',
  }),
  definePower({
    name: 'Example guard',
    discipline: 'Psychokinesis',
    maintained: true,
    onUser: { name: '', changes: [{ to: 'ac', which: '', value: perLevel() }], lasts: null },
    description: 'An effect on its user lasts while the power is maintained.',
  }),
  definePower({
    name: 'Example link',
    discipline: 'Telepathy',
    rank: 2,
    drain: 0,
    maintained: true,
    range: 'unlimited',
    against: 'dc',
    dc: 20,
    familiarity: 'familiarity',
    description: 'Drain 0 is activated, and can be maintained.',
  }),
  definePower({
    name: 'Example sense',
    discipline: 'ESP',
    drain: null,
    description: 'A blank Drain is a granted power.',
  }),
];

export const templateCsv = (): string =>
  powersCsv(EXAMPLES.map((definition) => ({ kind: 'power', definition })));
