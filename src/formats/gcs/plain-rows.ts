import { add } from '~/rules/common/modifiers';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/ability';
import { ledger } from '~/rules/gurps/ledger';
import type { GurpsSheet, OtherRow } from '~/rules/gurps/schema';
import { attributesOf } from './choices';
import { shortName } from './fields';
import type { GcsFile } from './file';
import { type Found, FROM_GCS } from './findings';
import { type GcsRow, leaves, paidFor, qualified } from './row';

/** Ends the id of a row that looked like psi and that the player said was not, so that the answer lasts. */
export const NOT_PSI = '-plain';

function plainRow(id: string, name: string, row: GcsRow, ...remarks: string[]): OtherRow {
  const modifiers = row.modifiers
    .filter(({ on }) => on)
    .map(({ name, notes }) => qualified(name, notes.length < 40 ? notes : ''));
  const notes = [
    row.disabled && 'Switched off in GCS.',
    shortName(name) !== name && name,
    ...remarks,
    row.selfControl && (row.selfControl === 1 ? 'Cannot be resisted.' : `Self-control ${row.selfControl}.`),
    row.frequency && (row.frequency >= 18 ? 'Always there.' : `Appears on ${row.frequency} or less.`),
    row.share < 1 && 'An alternative ability, at a fifth of its cost.',
    modifiers.join('; '),
    row.notes,
  ];
  return {
    id,
    name: shortName(name),
    level: row.level,
    points: row.disabled ? 0 : paidFor(row),
    notes: notes.filter(Boolean).join('\n'),
  };
}

/** The rows whose ids are not among `psi`. */
export const plainRows = (rows: Found[], psi: ReadonlySet<string>): OtherRow[] =>
  rows.flatMap(({ id, name, row, power }) => {
    const base = row.kind === 'technique' && row.base ? `Technique of ${row.base.skill}.` : '';
    return psi.has(id) ? [] : plainRow(power ? id + NOT_PSI : id, name, row, base);
  });

export const spellRows = ({ spells }: GcsFile): OtherRow[] =>
  spells.map((row, i) => plainRow(`${FROM_GCS}spell-${i}`, row.name, row, 'Spell.'));

export function pointsInGcs(file: GcsFile): number {
  const rows = [...leaves(file.skills), ...file.spells, ...file.traits].filter((row) => !row.disabled);
  return add([...file.attributes, ...rows].map(({ points }) => points));
}

/** GCS prices attributes its own way and has some that Mindkeep lacks. One row makes the totals agree. */
export function balancingRow(file: GcsFile, sheet: GurpsSheet): OtherRow[] {
  const points = Math.round(
    pointsInGcs(file) - ledger({ ...sheet, attributes: attributesOf(file, {}) }).spent,
  );
  const notes =
    'Makes the points spent agree with GCS, which also counts Basic Speed, attribute bonuses bought as traits, and discounts.';
  return points === 0
    ? []
    : [{ id: `${FROM_GCS}balance`, name: 'Priced differently in GCS', level: null, points, notes }];
}

/** Basic Speed, the senses and a table's own attributes and pools have no field here. */
export function otherAttributes({ attributes }: GcsFile): OtherRow[] {
  const notes = attributes
    .filter(({ id }) => !Object.hasOwn(ATTRIBUTE_NAMES, id))
    .map(({ name, value, damage }) => `${name} ${damage ? `${value - damage} of ` : ''}${value}`)
    .join('; ');
  return notes
    ? [{ id: `${FROM_GCS}attributes`, name: 'Other attributes', level: null, points: 0, notes }]
    : [];
}
