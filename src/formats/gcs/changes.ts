import { sumBy } from 'es-toolkit';
import { LIMITS } from '~/rules/common/data/limits';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { by, type Change } from '~/rules/common/effects/effects';
import type { Sense } from '~/rules/common/effects/targets';
import { signed } from '~/rules/common/words';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { ALL, drAgainst, drChanges, drGivenBy, drShown } from './dr';
import { bonusTo, featuresOf } from './features';
import type { GcsFile } from './file';
import { type GcsRow, leaves, qualified, textOf } from './row';
import { situationalChanges } from './situations';
import { standardTrait } from './standard-traits';

/** By GCS's ids for them. */
export const SENSE_IDS: Record<string, Sense> = {
  vision: 'vision',
  hearing: 'hearing',
  taste_smell: 'taste',
  touch: 'touch',
};

const skillNames = memoizeByObject(({ skills }: GcsFile) =>
  leaves(skills).map(({ name, specialization }) => qualified(name, specialization).slice(0, LIMITS.name)),
);

/** A shield's bonus goes when it is put down. A trait's stays in the whole Dodge, Parry and Block. */
const defenceBonus = (row: GcsRow, defence: string): number =>
  row.kind === 'trait' ? 0 : bonusTo(row, defence);

/** What a trait or an item does, and the lines for its notes that say what could not be made a change. */
export function changesIn(row: GcsRow, file: GcsFile): { changes: Change[]; remarks: string[] } {
  const { changes: standard, covers } = standardTrait(row);
  const conditional = featuresOf(row, 'conditional_modifier')
    .map(({ situation, amount }) => ({ situation: textOf(situation), amount: Math.trunc(amount) }))
    .filter(({ situation }) => !covers?.test(situation))
    .map((one) => ({ ...one, changes: situationalChanges(one.situation, one.amount, skillNames(file)) }));
  const bonuses = [
    by(bonusTo(row, 'fright_check'), 'fright'),
    ...Object.entries(SENSE_IDS).map(([id, sense]) => by(bonusTo(row, id), 'sense', sense)),
    by(defenceBonus(row, 'dodge'), 'dodge'),
    ...['parry', 'block'].map((guard) => by(defenceBonus(row, guard), 'defence', guard)),
  ].filter(({ value }) => value !== 0);

  const changes = [...standard, ...drChanges(row, file), ...bonuses];
  const remarks: string[] = [];
  for (const one of conditional) {
    if (one.changes.length > 0 && changes.length + one.changes.length <= LIMITS.changes)
      changes.push(...one.changes);
    else if (one.situation) remarks.push(`${signed(one.amount)} ${one.situation}.`);
  }
  return { changes, remarks };
}

/** The part of GCS's whole figures that traits and items bring as changes of their own. */
export type Itemised = Record<'dr' | 'fright' | 'dodge' | 'parry' | 'block', number>;

export const itemisedBy = (rows: GcsRow[], file: GcsFile): Itemised => ({
  dr: sumBy(rows, (row) => drGivenBy(row, file).get(ALL) ?? 0),
  fright: sumBy(rows, (row) => bonusTo(row, 'fright_check')),
  dodge: sumBy(rows, (row) => defenceBonus(row, 'dodge')),
  parry: sumBy(rows, (row) => defenceBonus(row, 'parry')),
  block: sumBy(rows, (row) => defenceBonus(row, 'block')),
});

/** Takes that part out of the whole figures, so that nothing counts twice. */
export function withoutItemised(
  sheet: GurpsSheet,
  { dr, fright, dodge, parry, block }: Itemised,
): GurpsSheet {
  const { adjustments } = sheet;
  const less = (figure: number | null, by: number): number | null => (figure === null ? null : figure - by);
  return {
    ...sheet,
    dr: Math.max(0, sheet.dr - dr),
    adjustments: { ...adjustments, fright: adjustments.fright - fright, dodge: adjustments.dodge - dodge },
    attacks: sheet.attacks.map((one) => ({
      ...one,
      parry: less(one.parry, parry),
      block: less(one.block, block),
    })),
  };
}

/** What GCS shows of senses, and of DR by kind, that none of `rows` accounts for. */
export function looseChanges(rows: GcsRow[], file: GcsFile): Change[] {
  const shown = (id: string): number | undefined => file.attributes.find((one) => one.id === id)?.value;
  const per = shown('per');
  const senses = Object.entries(SENSE_IDS).flatMap(([id, sense]) => {
    const figure = shown(id);
    if (figure === undefined || per === undefined) return [];
    const value = Math.floor(figure) - Math.floor(per) - sumBy(rows, (row) => bonusTo(row, id));
    return value === 0 ? [] : by(value, 'sense', sense);
  });
  const given = rows.map((row) => drGivenBy(row, file));
  const dr = [...drShown(file)].flatMap(([kind, amount]) =>
    kind === ALL ? [] : drAgainst(kind, amount - sumBy(given, (kinds) => kinds.get(kind) ?? 0)),
  );
  return [...senses, ...dr];
}
