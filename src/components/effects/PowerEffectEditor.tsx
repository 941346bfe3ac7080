import type { ReactElement } from 'react';
import { bind, SIGNED_SCORE } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { powerEffectLine } from '~/rules/common/effects/effect-words';
import { type ChangeOption, fixed, type Growing, type PowerEffect } from '~/rules/common/effects/effects';
import { counted } from '~/rules/common/words';
import { Switch } from '~/ui/Field';
import { Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import type { AmountField } from './ChangeFields';
import { ChangesEditor } from './ChangesEditor';
import { LastsChoice, UNIT_LABELS } from './LastsChoice';

type GrowingProps = Omit<AmountField<Growing>, 'min'> & { level: string };

function GrowingFields({ label, level, value, onChange }: GrowingProps): ReactElement {
  const { step, per } = value;
  const { typed } = bind({ value, onChange: (part) => onChange({ ...value, ...part }) });
  return (
    <>
      <Stepper label={label} {...SIGNED_SCORE} {...typed('base')} />
      <Stepper
        label={`And per ${per === 1 ? level : counted(per, level)}`}
        {...SIGNED_SCORE}
        {...typed('step')}
      />
      {step !== 0 && (
        <Stepper label="Grows every" unit={`${level}s`} min={1} max={LIMITS.score} {...typed('per')} />
      )}
    </>
  );
}

type Props = {
  /** Of the switch that turns it on: "Effect on its user". */
  label: string;
  effect: PowerEffect | undefined;
  options: readonly ChangeOption[];
  /** What it can grow with: "Rank" or "level". */
  level: string;
  /** It has a span of its own. Otherwise it lasts while the power does. */
  timed?: boolean;
  onChange: (effect: PowerEffect | undefined) => unknown;
};

/** What a power or ability does to its user or its target. */
export function PowerEffectEditor({ label, effect, options, level, timed, onChange }: Props): ReactElement {
  const set = (part: Partial<PowerEffect>): unknown =>
    onChange({ name: '', changes: [], lasts: null, ...effect, ...part });
  const lasts = effect?.lasts;
  return (
    <Stack role="group" aria-label={label}>
      <Switch
        label={label}
        hint={effect && powerEffectLine(effect, options, level)}
        on={!!effect}
        onChange={(on) => (on ? set({}) : onChange(undefined))}
      />
      {effect && (
        <>
          <NameField
            label="Effect’s name"
            placeholder="The same as the power’s"
            value={effect.name}
            onChange={(name) => set({ name })}
          />
          <ChangesEditor
            changes={effect.changes}
            options={options}
            first={1}
            wrap={fixed}
            amount={(field) => <GrowingFields level={level} {...field} />}
            onChange={(changes) => set({ changes })}
          />
          {timed && (
            <LastsChoice
              unit={lasts?.unit ?? null}
              onChange={(unit) => set({ lasts: unit && { count: lasts?.count ?? fixed(1), unit } })}
            />
          )}
          {timed && lasts && (
            <GrowingFields
              label={UNIT_LABELS[lasts.unit]}
              level={level}
              value={lasts.count}
              onChange={(count) => set({ lasts: { ...lasts, count } })}
            />
          )}
        </>
      )}
    </Stack>
  );
}
