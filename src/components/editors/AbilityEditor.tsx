import type { ReactElement, ReactNode } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { formulaProblem } from '~/rules/common/dice/parse-formula';
import { MINUTE } from '~/rules/common/time/time';
import { counted, dotted } from '~/rules/common/words';
import type { AbilityDefinition } from '~/rules/gurps/psi/ability';
import { USUAL_QP, USUAL_RANGE } from '~/rules/gurps/psi/attempt';
import { upkeepWords } from '~/rules/gurps/psi/words';
import { GURPS_RULES } from '~/rules/gurps/system';
import { Choice, type Option } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Stepper } from '~/ui/Stepper';
import { PointsByLevel, RangeCosts, Upkeep } from './AbilityCosts';
import { bind, type EditorProps, optionsOf, useLastSet, within } from './editor';
import { CheckedField, Fields, Flag, Line, ProseField } from './fields';
import { PowerEffects } from './PowerEffects';

type AbilityFields = Omit<AbilityDefinition, 'power' | 'skill'>;
type Props = EditorProps<AbilityFields>;

const RANGES = { usual: `The usual ${USUAL_RANGE} yards`, yards: 'Its own', unlimited: 'Unlimited' };
const ATTACKS: Option<AbilityFields['attack']>[] = [
  [undefined, 'No'],
  ...optionsOf({ melee: 'Melee', ranged: 'Ranged' }),
];
const RESISTANCES = ['Will', 'HT', 'ST', 'DX', 'IQ', 'Per'];

function Range({ value: { range }, onChange }: Props): ReactElement {
  const yards = useLastSet(typeof range === 'number' ? range : null, 100);
  const ranges = { usual: null, yards, unlimited: 'unlimited' } as const;
  return (
    <Line>
      <Choice<keyof typeof RANGES>
        label="Range"
        value={typeof range === 'number' ? 'yards' : (range ?? 'usual')}
        options={optionsOf(RANGES)}
        onChange={(kind) => onChange({ range: ranges[kind] })}
      />
      {typeof range === 'number' && (
        <Stepper
          label="Yards"
          layout="stacked"
          max={LIMITS.amount}
          step={10}
          value={range}
          onChange={(next: number) => onChange({ range: next }, 'range')}
        />
      )}
    </Line>
  );
}

function Damage({ value: { damage }, onChange }: Props): ReactElement {
  const { perLevel } = useLastSet(damage ?? null, { formula: '', perLevel: false });
  return (
    <>
      <CheckedField
        label="Damage"
        placeholder="None, or dice such as 1d cr"
        problem={(text) => (text.trim() ? formulaProblem(text) : null)}
        value={damage?.formula ?? ''}
        onChange={(formula) =>
          onChange({ damage: formula.trim() ? { formula, perLevel } : undefined }, 'damage')
        }
      />
      {damage && (
        <Flag
          label="Once per level"
          hint="The dice grow with the ability"
          value={perLevel}
          onChange={(perLevel) => onChange({ damage: { ...damage, perLevel } })}
        />
      )}
    </>
  );
}

/** `children` are the fields that depend on where it is kept, such as its power and its skill. */
export function AbilityEditor({ children, ...props }: Props & { children: ReactNode }): ReactElement {
  const { value, onChange } = props;
  const { upkeep, levelCap, rangeCosts, pointsByLevel } = value;
  const { typed } = bind(props);
  const lastUpkeep = useLastSet(upkeep, { qp: 1, seconds: MINUTE });
  const rare = [
    upkeep && upkeepWords(upkeep),
    levelCap !== null && `cap ${levelCap}`,
    rangeCosts.length > 0 && counted(rangeCosts.length, 'range band'),
  ];
  return (
    <>
      <CheckedField problem={props.nameProblem} {...typed('name')} />
      {children}
      <Fields>
        <Flag
          label="Always on"
          hint="No cost and no roll"
          value={!!value.alwaysOn}
          onChange={(on) => onChange({ alwaysOn: on || undefined })}
        />
        {!value.alwaysOn && (
          <Stepper
            label="Cost of a use"
            unit="QP"
            max={LIMITS.score}
            value={value.qpCost ?? USUAL_QP}
            onChange={(qp: number) => onChange({ qpCost: qp === USUAL_QP ? null : qp }, 'qpCost')}
          />
        )}
        <NameField
          label="Resisted by"
          placeholder="Nothing"
          suggestions={RESISTANCES}
          {...typed('resistedBy')}
        />
        <Damage {...props} />
      </Fields>
      {!value.alwaysOn && (
        <Line>
          <Choice label="Is an attack" options={ATTACKS} {...bind(props).picked('attack')} />
          {(value.attack === 'ranged' || value.takesDistance) && (
            <Flag
              label="Takes the distance penalty"
              value={!!value.takesDistance}
              onChange={(on) => onChange({ takesDistance: on || undefined })}
            />
          )}
        </Line>
      )}
      <Range {...props} />
      <ProseField {...typed('description')} />
      <PowerEffects
        {...props}
        options={GURPS_RULES.changeOptions}
        level="level"
        held={!!value.alwaysOn || upkeep !== null}
      />
      <Fold title="Upkeep, cap and range costs" hint={dotted(rare)}>
        <Fields>
          <Flag
            label="Has an upkeep"
            hint={upkeep ? upkeepWords(upkeep) : undefined}
            value={upkeep !== null}
            onChange={(on) => onChange({ upkeep: on ? lastUpkeep : null })}
          />
          <Stepper label="Highest level" start={10} max={LIMITS.score} {...typed('levelCap')} />
        </Fields>
        {upkeep && <Upkeep {...within(props, 'upkeep', upkeep)} />}
        <RangeCosts {...props} />
      </Fold>
      <Fold
        title="Points by level"
        hint={pointsByLevel.length > 0 && `${counted(pointsByLevel.length, 'level')} priced`}
      >
        <PointsByLevel {...props} />
      </Fold>
    </>
  );
}
