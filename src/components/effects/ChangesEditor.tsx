import { isEqual } from 'es-toolkit';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { changeProblem } from '~/rules/common/effects/effect-words';
import { Button } from '~/ui/Button';
import { type Amounts, ChangeFields, type EditedChange } from './ChangeFields';

type Props<V> = Amounts<V> & {
  changes: readonly EditedChange<V>[];
  /** What a new change starts at. */
  first: number;
  /** Passes on unfinished changes too, for a draft that is checked when it is used. */
  drafting?: boolean;
  onChange: (changes: EditedChange<V>[]) => unknown;
};

/** The changes of an effect, a trait or an item. One that is unfinished stays on screen, and is not saved. */
export function ChangesEditor<V>({ changes, first, drafting, onChange, ...amounts }: Props<V>): ReactElement {
  const { options, wrap } = amounts;
  const [edited, setEdited] = useState<readonly EditedChange<V>[]>([]);
  const [saving, setSaving] = useState(0);
  const finished = (all: readonly EditedChange<V>[]): EditedChange<V>[] =>
    all.filter((change) => drafting || !changeProblem(change, options));
  const shown = saving > 0 || (edited.length > 0 && isEqual(finished(edited), changes)) ? edited : changes;

  async function set(next: EditedChange<V>[]): Promise<void> {
    setEdited(next);
    setSaving((count) => count + 1);
    try {
      await onChange(finished(next));
    } finally {
      setSaving((count) => count - 1);
    }
  }

  const [start] = options;
  return (
    <>
      {shown.map((change, i) => (
        <ChangeFields
          // biome-ignore lint/suspicious/noArrayIndexKey: a change is known by its place.
          key={i}
          change={change}
          place={i === 0 ? '' : ` ${i + 1}`}
          onChange={(next) => set(next ? shown.with(i, next) : shown.toSpliced(i, 1))}
          {...amounts}
        />
      ))}
      {start && shown.length < LIMITS.changes && (
        <Button onClick={() => set([...shown, { to: start.to, which: start.which, value: wrap(first) }])}>
          <Plus size={16} /> Add a change
        </Button>
      )}
    </>
  );
}
