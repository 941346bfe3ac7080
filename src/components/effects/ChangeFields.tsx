import { upperFirst } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { withChanges } from '~/rules/common/data/rows';
import { changeProblem, optionFor } from '~/rules/common/effects/effect-words';
import type { ChangeOption, Selector } from '~/rules/common/effects/effects';
import { canBeSituational } from '~/rules/common/effects/targets';
import { RemoveButton } from '~/ui/Button';
import { type Option, Select, Switch } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import styles from './Effects.module.css';

export type EditedChange<V> = Selector & { value: V };

export type AmountField<V> = { label: string; min: number; value: V; onChange: (value: V) => unknown };

/** What may be changed, and how its number is held: as it is, or growing with Ranks. */
export type Amounts<V> = {
  options: readonly ChangeOption[];
  wrap: (value: number) => V;
  amount: (field: AmountField<V>) => ReactNode;
};

export const WHOLE_NUMBERS: Omit<Amounts<number>, 'options'> = {
  wrap: (value) => value,
  amount: (field) => <Stepper max={LIMITS.score} {...field} />,
};

type Props<V> = Amounts<V> & {
  change: EditedChange<V>;
  /** Ends each label, to tell it from another change's. */
  place: string;
  /** Null removes the change. */
  onChange: (change: EditedChange<V> | null) => unknown;
};

export function ChangeFields<V>({ change, place, options, wrap, amount, onChange }: Props<V>): ReactElement {
  const set = (part: Partial<EditedChange<V>>): unknown => onChange(withChanges(change, part));
  const option = optionFor(change, options);
  const choices = options.map(({ label, group }, i): Option<number> => [i, upperFirst(label), group]);
  const problem = changeProblem(change, options);

  function retarget(index: number): unknown {
    const next = options[index];
    if (!next) return;
    const { to, which, plain, start } = next;
    const keepsNumber = !plain && start === undefined && option?.start === undefined;
    return set({
      to,
      which,
      value: keepsNumber ? change.value : wrap(start ?? 1),
      when: canBeSituational(to) ? change.when : undefined,
    });
  }

  return (
    <div className={styles.change}>
      <Select
        label={`What it changes${place}`}
        hideLabel
        value={option ? options.indexOf(option) : -1}
        options={option ? choices : [[-1, change.which || change.to], ...choices]}
        onChange={retarget}
      />
      <RemoveButton label={`Remove change${place}`} onClick={() => onChange(null)} />
      {option?.asks && (
        <NameField label={option.asks + place} value={change.which} onChange={(which) => set({ which })} />
      )}
      {problem && <p className={styles.problem}>{problem}</p>}
      {!option?.plain &&
        amount({
          label: `${option?.start === undefined ? 'By' : 'Amount'}${place}`,
          min: option?.start === undefined ? SIGNED_SCORE.min : 0,
          value: change.value,
          onChange: (value) => set({ value }),
        })}
      {canBeSituational(change.to) && (
        <Switch
          label={`Only sometimes${place}`}
          hint="Off until you tap it"
          on={change.when !== undefined}
          onChange={(on) => set({ when: on ? '' : undefined })}
        />
      )}
      {change.when !== undefined && (
        <NameField
          label={`When${place}`}
          placeholder="against poison"
          value={change.when}
          onChange={(when) => set({ when })}
        />
      )}
    </div>
  );
}
