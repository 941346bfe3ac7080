import { isEqual } from 'es-toolkit';
import { mergeEdits } from '~/formats/merge-edits';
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
};

/** The row that is open in an editor, which stays open through Back and a reload. */
export function useDraft<Row extends { id: string }>(
  key: string,
  find: (id: string) => Row | undefined,
): [draft: Draft<Row> | null, open: (row: Row) => void] {
  const [editing, setEditing, close] = useKeptState<Editing<Row> | null>(key, null);
  const open = (row: Row): void => setEditing({ base: row, edited: row });
  if (!editing) return [null, open];
  const { base, edited } = editing;
  const stored = find(base.id);
  const row = mergeEdits(base, edited, stored ?? base);
  const rival = stored && !isEqual(row, mergeEdits(base, stored, edited)) ? stored : undefined;
  const change = (next: Row): void =>
    setEditing(rival || !stored ? { base, edited: next } : { base: stored, edited: next });
  return [{ editing, row, rival, isNew: !stored, change, close }, open];
}
