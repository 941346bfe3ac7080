import type { ReactElement } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import type { ChangeOption, Effect } from '~/rules/common/effects/effects';
import { Stepper } from '~/ui/Stepper';
import { WHOLE_NUMBERS } from './ChangeFields';
import { ChangesEditor } from './ChangesEditor';
import { LastsChoice, UNIT_LABELS } from './LastsChoice';

type Props = { effect: Effect; options: readonly ChangeOption[]; onChange: (effect: Effect) => void };

/** Any effect at all, to be put on someone now. */
export function EffectEditor({ effect, options, onChange }: Props): ReactElement {
  const { lasts } = effect;
  const set = (part: Partial<Effect>): void => onChange({ ...effect, ...part });
  return (
    <>
      <NameField value={effect.name} onChange={(name) => set({ name })} />
      <ChangesEditor
        changes={effect.changes}
        options={options}
        first={-1}
        drafting
        {...WHOLE_NUMBERS}
        onChange={(changes) => set({ changes })}
      />
      <LastsChoice
        unit={lasts?.unit ?? null}
        onChange={(unit) => set({ lasts: unit && { count: lasts?.count ?? 1, unit } })}
      />
      {lasts && (
        <Stepper
          label={UNIT_LABELS[lasts.unit]}
          value={lasts.count}
          min={1}
          max={LIMITS.score}
          onChange={(count: number) => set({ lasts: { ...lasts, count } })}
        />
      )}
    </>
  );
}
