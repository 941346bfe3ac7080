import { isUndefined, omitBy } from 'es-toolkit';
import { refuse } from '~/rules/common/refusal';

type Row = { id: string };

export const without = <R extends Row>(rows: readonly R[], id: string): R[] =>
  rows.filter((row) => row.id !== id);

/** Another tab, or an undo, may have taken the row away. */
export const rowById = <R extends Row>(rows: readonly R[], id: string): R =>
  rows.find((row) => row.id === id) ?? refuse('That is no longer on the sheet.');

/** `changed` laid over `row`. A field set to undefined is taken out, as stored data holds no undefined. */
export const withChanges = <R extends object>(row: R, changed: Partial<NoInfer<R>>): R =>
  omitBy({ ...row, ...changed }, isUndefined) as R;

export function patched<R extends Row>(rows: readonly R[], id: string, changed: Partial<NoInfer<R>>): R[] {
  const old = rowById(rows, id);
  return rows.map((row) => (row === old ? withChanges(row, changed) : row));
}

/** An id such as "effect-3", numbered above any in the list. */
export const freeId = (rows: readonly Row[], prefix: string): string =>
  `${prefix}-${rows.reduce((most, { id }) => Math.max(most, Number(/-(\d{1,15})$/.exec(id)?.[1] ?? 0)), 0) + 1}`;
