import { upperFirst } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import type { ChangeOption, Selector } from '~/rules/common/effects/effects';
import { sameName } from '~/rules/common/words';
import { Button, RemoveButton } from '~/ui/Button';
import { type Option, Select } from '~/ui/Field';
import styles from './Effects.module.css';

type EditedChange<V> = Selector & { value: V };

type Props<V> = {
  changes: readonly EditedChange<V>[];
  options: readonly ChangeOption[];
  /** What a new change starts at. */
  first: V;
  /** The controls for one change's number. `which` ends their labels, to tell them from another change's. */
  amount: (value: V, onValue: (value: V) => unknown, which: string) => ReactNode;
  onChange: (changes: EditedChange<V>[]) => unknown;
};

/** The numbers that an effect changes. */
export function ChangesEditor<V>({ changes, options, first, amount, onChange }: Props<V>): ReactElement {
  const [start] = options;
  const choices = options.map(({ label }, i): Option<number> => [i, upperFirst(label)]);
  const rows = changes.map((change, i) => {
    const set = (part: Partial<EditedChange<V>>): unknown =>
      onChange(changes.with(i, { ...change, ...part }));
    const at = options.findIndex(
      ({ to, which, asks }) => to === change.to && (asks || sameName(which, change.which)),
    );
    const asks = options[at]?.asks;
    const which = i === 0 ? '' : ` ${i + 1}`;
    const retarget = (index: number): unknown => {
      const option = options[index];
      return option && set({ to: option.to, which: option.which });
    };
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a change is known by its place.
      <div key={i} className={styles.change}>
        <Select
          label={`What it changes${which}`}
          hideLabel
          value={at}
          options={at < 0 ? [[at, change.which || change.to], ...choices] : choices}
          onChange={retarget}
        />
        <RemoveButton label={`Remove change${which}`} onClick={() => onChange(changes.toSpliced(i, 1))} />
        {asks && (
          <NameField label={asks + which} value={change.which} onChange={(name) => set({ which: name })} />
        )}
        {amount(change.value, (value) => set({ value }), which)}
      </div>
    );
  });
  return (
    <>
      {rows}
      {start && changes.length < LIMITS.changes && (
        <Button onClick={() => onChange([...changes, { to: start.to, which: start.which, value: first }])}>
          <Plus size={16} /> Add a change
        </Button>
      )}
    </>
  );
}
