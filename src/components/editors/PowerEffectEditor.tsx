import type { ReactElement } from 'react';
import { powerEffectLine } from '~/rules/common/effect-words';
import { type ChangeOption, fixed, type Growing, type PowerEffect, TIME_UNITS } from '~/rules/common/effects';
import { LIMITS } from '~/rules/common/limits';
import { Choice, type Option } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Stepper } from '~/ui/Stepper';
import { ChangesEditor } from './ChangesEditor';
import { type Bound, bind, type EditorProps, useLastSet } from './editor';
import { Flag, Line, NameField } from './fields';

/** What a system's effects can change, and what they grow with: "Rank" or "level". */
type Terms = { options: readonly ChangeOption[]; level: string };
type Effects = { onUser?: PowerEffect | undefined; onTarget?: PowerEffect | undefined };

const BLANK: PowerEffect = { name: '', changes: [], lasts: null };
const UNITS = TIME_UNITS.map((unit) => [unit, `${unit.charAt(0).toUpperCase()}${unit.slice(1)}s`] as const);
const BOUNDS = { layout: 'stacked', min: -LIMITS.score, max: LIMITS.score } as const;

function GrowingFields({
  label,
  level,
  value,
  onChange,
}: Bound<Growing> & { label: string; level: string }): ReactElement {
  const { typed } = bind<Growing>({ value, onChange: (changed) => onChange({ ...value, ...changed }) });
  return (
    <>
      <Stepper label={label} {...BOUNDS} {...typed('base')} />
      <Stepper
        label={value.per === 1 ? `More per ${level}` : `More per ${value.per} ${level}s`}
        {...BOUNDS}
        {...typed('step')}
      />
      {value.step !== 0 && (
        <Stepper
          label={`${level}s it takes to grow`.replace(/^l/, 'L')}
          {...BOUNDS}
          min={1}
          {...typed('per')}
        />
      )}
    </>
  );
}

function EffectFields({
  options,
  level,
  noSpan,
  ...editor
}: EditorProps<PowerEffect> & Terms & { noSpan: string }): ReactElement {
  const { value, onChange } = editor;
  const { lasts } = value;
  const { count } = useLastSet(lasts, { count: fixed(1), unit: 'round' });
  const spans: Option<(typeof TIME_UNITS)[number] | null>[] = [[null, noSpan], ...UNITS];
  return (
    <>
      <NameField
        label="Name of the effect"
        placeholder="The same as the power’s"
        {...bind(editor).typed('name')}
      />
      <ChangesEditor
        value={value.changes}
        onChange={(changes, field) => onChange({ changes }, field)}
        options={options}
        firstAmount={fixed(1)}
        amount={(bound) => <GrowingFields label="Adds" level={level} {...bound} />}
      />
      <Line>
        <Choice
          label="Lasts"
          value={lasts?.unit ?? null}
          options={spans}
          onChange={(unit) => onChange({ lasts: unit && { count, unit } })}
        />
        {lasts && (
          <GrowingFields
            label="How many"
            level={level}
            value={count}
            onChange={(count) => onChange({ lasts: { ...lasts, count } }, 'lasts')}
          />
        )}
      </Line>
    </>
  );
}

const SIDES = {
  onUser: {
    title: 'Effect on its user',
    flag: 'Affects its user',
    hint: 'While it is held or always on',
    noSpan: 'As long as the power',
  },
  onTarget: {
    title: 'Effect on a target',
    flag: 'Affects a target',
    hint: 'Who is hit, or fails to resist',
    noSpan: 'Until ended',
  },
};

function EffectFold({
  side,
  value,
  onChange,
  ...terms
}: EditorProps<Effects> & Terms & { side: keyof Effects }): ReactElement {
  const { title, flag, hint, noSpan } = SIDES[side];
  const effect = value[side];
  const last = useLastSet(effect ?? null, BLANK);
  return (
    <Fold
      title={title}
      hint={effect && (powerEffectLine(effect, terms.options, terms.level) || 'A reminder only')}
    >
      <Flag
        label={flag}
        hint={hint}
        value={effect !== undefined}
        onChange={(on) => onChange({ [side]: on ? last : undefined })}
      />
      {effect && (
        <EffectFields
          value={effect}
          onChange={(changed, field) =>
            onChange({ [side]: { ...effect, ...changed } }, field && `${side}.${field}`)
          }
          noSpan={noSpan}
          {...terms}
        />
      )}
    </Fold>
  );
}

/** What a d20 power or a GURPS ability does to its user and to a target. */
export function PowerEffectEditor(props: EditorProps<Effects> & Terms): ReactElement {
  return (
    <>
      <EffectFold side="onUser" {...props} />
      <EffectFold side="onTarget" {...props} />
    </>
  );
}
