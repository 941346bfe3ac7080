import { isEqual } from 'es-toolkit';
import { merge } from '~/formats/merge';
import { useKeptState } from '~/ui/useKeptState';

/** A row as it was when its editor opened, and as it has been typed since. */
type Editing<Row> = { base: Row; edited: Row };

export type Draft<Row> = {
  editing: Editing<Row>;
  /** What saving would write: these edits over any that another tab has saved meanwhile. */
  row: Row;
  /** What another tab has saved, if it changed a field that was changed here too. */
  rival: Row | undefined;
  isNew: boolean;
  change: (row: Row) => void;
  close: () => void;
  /** Closes the editor, and keeps what was typed for when the same row, or another new one, is opened. */
  putAside: () => void;
};

/** The row that is open in an editor, which stays open through Back and a reload. */
export function useDraft<Row extends { id: string }>(
  key: string,
  find: (id: string) => Row | undefined,
): [draft: Draft<Row> | null, open: (row: Row, resumes?: boolean) => void] {
  const [editing, setEditing, close] = useKeptState<Editing<Row> | null>(key, null);
  const [aside, setAside] = useKeptState<Record<string, Editing<Row> | undefined>>(`${key} aside`, {});
  const placeOf = (row: Row): string => (find(row.id) ? `row ${row.id}` : 'new');
  function open(row: Row, resumes = true): void {
    const place = resumes ? placeOf(row) : '';
    setEditing(aside[place] ?? { base: row, edited: row });
    if (aside[place]) setAside({ ...aside, [place]: undefined });
  }
  if (!editing) return [null, open];
  const { base, edited } = editing;
  const stored = find(base.id);
  const row = merge(base, edited, stored ?? base);
  const rival = stored && !isEqual(row, merge(base, stored, edited)) ? stored : undefined;
  const change = (next: Row): void =>
    setEditing(rival || !stored ? { base, edited: next } : { base: stored, edited: next });
  function putAside(): void {
    setAside({ ...aside, [placeOf(base)]: { base, edited } });
    close();
  }
  return [{ editing, row, rival, isNew: !stored, change, close, putAside }, open];
}
