import { useCallback } from 'react';
import type { EditorProps } from '~/components/editors/editor';
import { type Character, nameOf } from '~/rules/character';
import { type NamedRow, nameProblem } from '~/rules/common/data/names';
import { patched, rowById } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import { figure } from '~/rules/common/words';
import { edit } from '~/store/actions/edit';

/** Applies `change` to the stored sheet. Resolves to something only once that is saved. */
export type Revise<Sheet> = (
  title: string,
  change: (sheet: Sheet) => Sheet,
  field?: string,
) => Promise<unknown>;

/** The same function on every render, so that memoised parts of the sheet can take it. `follow` finishes every change. */
export function useRevise<C extends Character>(
  { id, system }: C,
  follow?: (before: C['sheet'], after: C['sheet']) => C['sheet'],
): Revise<C['sheet']> {
  return useCallback(
    (title, change, field) => {
      const revised = (before: C['sheet']): C['sheet'] =>
        follow ? follow(before, change(before)) : change(before);
      return edit(
        { id, system },
        title,
        (stored) => Object.assign(stored, { sheet: revised(stored.sheet) }),
        field,
      );
    },
    [id, system, follow],
  );
}

/** Sets one number, as an undo step named after it: "Constitution 14". */
export const setNumber = <Sheet>(
  revise: Revise<Sheet>,
  label: string,
  n: number | null,
  change: (sheet: Sheet) => Sheet,
): Promise<unknown> => revise(n === null ? `Clear ${label}` : `${label} ${figure(n)}`, change, label);

/** An editor's props for one row. `change` lays what changed over the stored row. */
export const rowEditor = <Sheet, Row extends NamedRow>(
  revise: Revise<Sheet>,
  row: Row,
  change: (sheet: Sheet, id: string, changed: Partial<Row>) => Sheet,
): EditorProps<Row> => ({
  value: row,
  onChange: (changed, field) =>
    revise(
      `Edit ${nameOf({ ...row, ...changed })}`,
      (sheet) => change(sheet, row.id, changed),
      field && `${row.id} ${field}`,
    ),
});

/** For `rowEditor`, where a row's change touches nothing else. */
export const inList =
  <List extends string>(list: List) =>
  <Sheet extends Record<List, NamedRow[]>>(
    sheet: Sheet,
    id: string,
    changed: Partial<Sheet[List][number]>,
  ): Sheet => ({
    ...sheet,
    [list]: patched<NamedRow>(sheet[list], id, changed),
  });

/** The same for a row of psi, which may not be renamed or moved onto another of its name. */
export const psiRowEditor = <List extends string, Sheet extends Record<List, NamedRow[]>>(
  revise: Revise<Sheet>,
  sheet: Sheet,
  list: List,
  row: Sheet[List][number],
  change: (sheet: Sheet, id: string, changed: Partial<Sheet[List][number]>) => Sheet = inList(list),
): EditorProps<Sheet[List][number]> => ({
  ...rowEditor(revise, row, (now, id, changed) => {
    const old = rowById(now[list], id);
    const problem = nameProblem(now[list], { ...old, ...changed });
    return problem && !nameProblem(now[list], old) ? refuse(problem) : change(now, id, changed);
  }),
  nameProblem: (name) => nameProblem(sheet[list], { ...row, name }),
});

/** Opens the row that `add` puts last in `list`. Resolves to whether it was saved. */
export async function addRow<List extends string, Sheet extends Record<List, NamedRow[]>>(
  revise: Revise<Sheet>,
  list: List,
  name: string,
  open: (id: string | null) => void,
  add: (sheet: Sheet) => Sheet,
): Promise<boolean> {
  let id: string | null = null;
  const saved = await revise(`Add ${name}`, (sheet) => {
    const added = add(sheet);
    id = added[list].at(-1)?.id ?? null;
    return added;
  });
  if (saved) open(id);
  return !!saved;
}
