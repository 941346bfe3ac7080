import type { ReactElement, ReactNode } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { dotted } from '~/rules/common/words';
import { COMPONENTS, type PowerDefinition } from '~/rules/d20/psi/power';
import { strainFor } from '~/rules/d20/sheet/numbers';
import { effectLine, SAVE_NAMES } from '~/rules/d20/sheet/words';
import { D20_RULES } from '~/rules/d20/system';
import { Chip } from '~/ui/Button';
import { ChipGroup, Choice, type Option } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Stepper } from '~/ui/Stepper';
import { bind, type EditorProps, optionsOf, SIGNED_SCORE, useLastSet, within } from './editor';
import { CheckedField, Fields, Flag, Line, ProseField } from './fields';
import { PowerEffects } from './PowerEffects';

type PowerFields = Omit<PowerDefinition, 'discipline'>;
type Props = EditorProps<PowerFields>;

const KINDS = { activated: 'Activated', granted: 'Granted' };
const RANGES = { personal: 'Personal', touch: 'Touch', feet: 'In feet', unlimited: 'Unlimited' };
const AGAINST = { nothing: 'No roll', ac: 'AC', dc: 'A DC', opposed: 'Opposed', optional: 'Choose in play' };
const ROLL_TO = { activate: 'Activate it', apply: 'Only apply it' };
const COMPONENT_NAMES = { verbal: 'Verbal', somatic: 'Somatic', other: 'Other' };
const SAVES: Option<PowerFields['save']>[] = [[null, 'None'], ...optionsOf(SAVE_NAMES)];
const FAMILIARITY: Option<PowerFields['familiarity']>[] = [
  [null, 'Nothing'],
  ['familiarity', 'Familiarity'],
  ['commonness', 'Commonness'],
];
const EXCEPTIONS = [
  ['mayTake10Or20', 'May take 10 or 20'],
  ['holdsAsleep', 'Holds while asleep'],
  ['maintainsMany', 'May be maintained more than once'],
] as const;
/** The labels that the rules act on. Any other is only shown. */
const DICE_GIVE = [
  'damage',
  ...['acid', 'cold', 'electricity', 'fire', 'sonic', 'subdual'].map((kind) => `${kind} damage`),
  'healing',
  'temporary hit points',
];
const ON_SAVE = { half: 'Halves it', negates: 'Negates it' };
const FIRST_EFFECT = { label: 'damage', count: 1, sides: 6, perRanks: null, plusRanks: false };

function Cost(props: Props): ReactElement {
  const { value, onChange } = props;
  const { drain } = value;
  const lastDrain = useLastSet(drain, 1);
  return (
    <Fields>
      <Line>
        <Choice
          label="Kind"
          value={drain === null ? 'granted' : 'activated'}
          options={optionsOf(KINDS)}
          onChange={(kind) => onChange({ drain: kind === 'granted' ? null : lastDrain })}
        />
        {drain !== null && (
          <Stepper
            label="Drain"
            layout="stacked"
            max={LIMITS.score}
            value={drain}
            onChange={(next: number) => onChange({ drain: next }, 'drain')}
          />
        )}
      </Line>
      {drain === null ? (
        <p className="muted small">
          Always on, with no Drain listed and no Strain. A Drain 0 power differs: it is activated.
        </p>
      ) : (
        <Flag
          label="Maintained"
          hint={`Strain ${strainFor(drain)} while it is held`}
          {...bind(props).picked('maintained')}
        />
      )}
    </Fields>
  );
}

function Range({ value: { range }, onChange }: Props): ReactElement {
  const lastFeet = useLastSet(typeof range === 'number' ? range : null, 25);
  return (
    <Line>
      <Choice<keyof typeof RANGES>
        label="Range"
        value={typeof range === 'number' ? 'feet' : range}
        options={optionsOf(RANGES)}
        onChange={(kind) => onChange({ range: kind === 'feet' ? lastFeet : kind })}
      />
      {typeof range === 'number' && (
        <Stepper
          label="Increment"
          unit="ft"
          layout="stacked"
          min={1}
          max={LIMITS.amount}
          step={5}
          value={range}
          onChange={(next: number) => onChange({ range: next }, 'range')}
        />
      )}
    </Line>
  );
}

function Roll(props: Props): ReactElement {
  const { typed, picked } = bind(props);
  const { against, drain } = props.value;
  return (
    <Line>
      <Choice label="Rolls against" options={optionsOf(AGAINST)} {...picked('against')} />
      {against !== 'nothing' && (
        <>
          {drain !== null && <Choice label="Rolled to" options={optionsOf(ROLL_TO)} {...picked('rollTo')} />}
          {(against === 'dc' || against === 'optional') && (
            <Stepper label="Fixed DC" layout="stacked" start={15} {...SIGNED_SCORE} {...typed('dc')} />
          )}
          {(against === 'ac' || against === 'optional') && (
            <Flag
              label="Touch attack"
              value={!!props.value.touchAttack}
              onChange={(on) => props.onChange({ touchAttack: on || undefined })}
            />
          )}
          <Choice label="DC changed by" options={FAMILIARITY} {...picked('familiarity')} />
        </>
      )}
    </Line>
  );
}

function Effect(props: EditorProps<NonNullable<PowerFields['effect']>>): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <Fields>
      <Stepper label="Number of dice" min={1} max={100} {...typed('count')} />
      <Stepper label="Sides" min={2} max={100} step={2} {...typed('sides')} />
      <Stepper label="Once per so many Ranks" start={1} min={1} max={20} {...typed('perRanks')} />
      <Flag label="Add Ranks to the total" {...picked('plusRanks')} />
      <Stepper
        label="Number added"
        {...SIGNED_SCORE}
        value={props.value.bonus ?? 0}
        onChange={(bonus: number) => props.onChange({ bonus: bonus || undefined }, 'bonus')}
      />
      <NameField
        label="What the dice give"
        placeholder="fire damage, healing…"
        suggestions={DICE_GIVE}
        {...typed('label')}
      />
    </Fields>
  );
}

/** `children` is the field for its discipline: a name in the library, and a row on a sheet. */
export function PowerEditor({ children, ...props }: Props & { children: ReactNode }): ReactElement {
  const { value, onChange } = props;
  const { typed, picked } = bind(props);
  const components = within(props, 'components', value.components);
  const lastDice = useLastSet(value.effect, FIRST_EFFECT);
  const rare = [
    value.effect && effectLine(value.effect),
    value.area,
    ...EXCEPTIONS.map(([key, label]) => value[key] && label),
  ];
  return (
    <>
      <Fields>
        <CheckedField autoFocus={value.name === ''} problem={props.nameProblem} {...typed('name')} />
        <Line>
          {children}
          <Stepper label="Required Rank" layout="stacked" max={LIMITS.score} {...typed('rank')} />
        </Line>
      </Fields>
      <Cost {...props} />
      <Range {...props} />
      <Roll {...props} />
      <Line>
        <Choice label="Saving throw" options={SAVES} {...picked('save')} />
        {value.save && value.effect && (
          <Choice
            label="A save against the damage"
            options={optionsOf(ON_SAVE)}
            value={value.onSave ?? 'half'}
            onChange={(onSave) => onChange({ onSave: onSave === 'half' ? undefined : onSave })}
          />
        )}
        <ChipGroup label="Components">
          {COMPONENTS.map((key) => (
            <Chip
              key={key}
              on={value.components[key]}
              onClick={() => components.onChange({ [key]: !value.components[key] })}
            >
              {COMPONENT_NAMES[key]}
            </Chip>
          ))}
        </ChipGroup>
      </Line>
      <ProseField {...typed('description')} />
      <PowerEffects
        {...props}
        options={D20_RULES.changeOptions}
        level="Rank"
        held={value.maintained || value.drain === null}
      />
      <Fold title="Dice, area and exceptions" hint={dotted(rare)}>
        <Flag
          label="Rolls dice for damage or healing"
          hint={value.effect ? effectLine(value.effect) : undefined}
          value={value.effect !== null}
          onChange={(on) => onChange({ effect: on ? lastDice : null })}
        />
        {value.effect && <Effect {...within(props, 'effect', value.effect)} />}
        <Fields>
          <NameField label="Area" placeholder="One target, or personal" {...typed('area')} />
          {EXCEPTIONS.map(([key, label]) => (
            <Flag key={key} label={label} {...picked(key)} />
          ))}
        </Fields>
      </Fold>
    </>
  );
}
