import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ChangeOption, Selector } from '~/rules/common/effects';
import { LIMITS } from '~/rules/common/limits';
import { sameName } from '~/rules/common/words';
import { Button, IconButton } from '~/ui/Button';
import { Select } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import styles from './Editor.module.css';
import type { Bound } from './editor';
import { Line, NameField } from './fields';

type Change<Amount> = Selector & { value: Amount };

type Props<Amount> = {
  value: Change<Amount>[];
  /** `field` is given for typing and stepping, which come in runs. */
  onChange: (changes: Change<Amount>[], field?: string) => unknown;
  options: readonly ChangeOption[];
  /** What a new change adds. */
  firstAmount: Amount;
  /** The controls for one change's number. */
  amount: (bound: Bound<Amount>) => ReactNode;
};

/** An effect's changes: what each applies to, and by how much. */
export function ChangesEditor<Amount>({
  value,
  onChange,
  options,
  firstAmount,
  amount,
}: Props<Amount>): ReactElement {
  const [first] = options;
  return (
    <>
      {value.map((change, i) => {
        const set = (changed: Partial<Change<Amount>>, field?: string): unknown =>
          onChange(value.with(i, { ...change, ...changed }), field && `${i}.${field}`);
        const at = options.findIndex(
          ({ to, which, asks }) => to === change.to && (asks || sameName(which, change.which)),
        );
        const asks = options[at]?.asks;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a change has nothing else to tell it by.
          <fieldset key={i} className={styles.change} aria-label={`Change ${i + 1}`}>
            <Line>
              <Select
                label="Applies to"
                value={at}
                options={[
                  ...options.map(({ label }, n) => [n, label] as const),
                  ...(at < 0 ? [[at, change.which || change.to] as const] : []),
                ]}
                onChange={(n) => options[n] && set({ to: options[n].to, which: options[n].which })}
              />
              {asks && (
                <NameField label={asks} value={change.which} onChange={(which) => set({ which }, 'which')} />
              )}
              {amount({ value: change.value, onChange: (next) => set({ value: next }, 'value') })}
            </Line>
            <IconButton
              label={`Remove change ${i + 1}`}
              look="quiet"
              onClick={() => onChange(value.toSpliced(i, 1))}
            >
              <X size={18} />
            </IconButton>
          </fieldset>
        );
      })}
      {first && value.length < LIMITS.changes && (
        <Row>
          <Button
            onClick={() => onChange([...value, { to: first.to, which: first.which, value: firstAmount }])}
          >
            <Plus size={16} /> Add a change
          </Button>
        </Row>
      )}
    </>
  );
}
