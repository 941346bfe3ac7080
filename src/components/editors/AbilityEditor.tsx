import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LIMITS } from '~/rules/common/limits';
import { duration, HOUR, MINUTE } from '~/rules/common/time';
import { counted } from '~/rules/common/words';
import { ABILITY_LIMITS, type AbilityDefinition } from '~/rules/gurps/ability';
import { USUAL_QP, USUAL_RANGE } from '~/rules/gurps/attempt';
import { upkeepWords } from '~/rules/gurps/words';
import { Button, IconButton } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { bind, type EditorProps, optionsOf, useLastSet, within } from './editor';
import { CheckedField, Fields, Flag, Line, NameField, ProseField } from './fields';

type AbilityFields = Omit<AbilityDefinition, 'power' | 'skill'>;
type Props = EditorProps<AbilityFields>;

const RANGES = { usual: `The usual ${USUAL_RANGE} yards`, yards: 'Its own', unlimited: 'Unlimited' };
const INTERVALS = [1, MINUTE, 10 * MINUTE, HOUR].map((n) => [n, duration(n, 'short')] as const);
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

function Upkeep(props: EditorProps<NonNullable<AbilityFields['upkeep']>>): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <Line>
      <Stepper label="Upkeep" unit="QP" layout="stacked" min={1} max={LIMITS.score} {...typed('qp')} />
      <Choice label="Due every" options={INTERVALS} {...picked('seconds')} />
      <Stepper label="Seconds" layout="stacked" min={1} max={LIMITS.span} {...typed('seconds')} />
    </Line>
  );
}

function RangeCosts({ value: { rangeCosts }, onChange }: Props): ReactElement {
  const last = rangeCosts.at(-1) ?? { beyond: 2, qp: 0 };
  const next = { beyond: Math.min(last.beyond * 10, LIMITS.amount), qp: Math.min(last.qp + 1, LIMITS.score) };
  return (
    <>
      {rangeCosts.map((band, i) => {
        const { typed } = bind({
          value: band,
          onChange: (changed, field) =>
            onChange({ rangeCosts: rangeCosts.with(i, { ...band, ...changed }) }, `rangeCosts.${i}.${field}`),
        });
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a band has nothing else to tell it by.
          <Line key={i}>
            <Stepper
              label={`Band ${i + 1}, beyond`}
              unit="yards"
              layout="stacked"
              max={LIMITS.amount}
              step={10}
              {...typed('beyond')}
            />
            <Stepper
              label={`Band ${i + 1}, further QP`}
              layout="stacked"
              max={LIMITS.score}
              {...typed('qp')}
            />
            <IconButton
              label={`Remove band ${i + 1}`}
              look="quiet"
              onClick={() => onChange({ rangeCosts: rangeCosts.toSpliced(i, 1) })}
            >
              <X size={18} />
            </IconButton>
          </Line>
        );
      })}
      <Row>
        <Button
          disabled={rangeCosts.length >= ABILITY_LIMITS.rangeCosts}
          onClick={() => onChange({ rangeCosts: [...rangeCosts, next] })}
        >
          Add a QP cost by range
        </Button>
      </Row>
    </>
  );
}

function PointsByLevel({ value: { pointsByLevel }, onChange }: Props): ReactElement {
  return (
    <>
      <Fields>
        {pointsByLevel.map((points, i) => (
          <Stepper
            // biome-ignore lint/suspicious/noArrayIndexKey: the place in the list is the level.
            key={i}
            label={`Points at level ${i + 1}`}
            min={-LIMITS.amount}
            max={LIMITS.amount}
            value={points}
            onChange={(next: number) =>
              onChange({ pointsByLevel: pointsByLevel.with(i, next) }, `pointsByLevel.${i}`)
            }
          />
        ))}
      </Fields>
      <Row>
        <Button
          disabled={pointsByLevel.length >= ABILITY_LIMITS.levelsPriced}
          onClick={() => onChange({ pointsByLevel: [...pointsByLevel, pointsByLevel.at(-1) ?? 0] })}
        >
          Price level {pointsByLevel.length + 1}
        </Button>
        {pointsByLevel.length > 0 && (
          <Button look="quiet" onClick={() => onChange({ pointsByLevel: pointsByLevel.slice(0, -1) })}>
            Remove level {pointsByLevel.length}
          </Button>
        )}
      </Row>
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
        <NameField
          label="Resisted by"
          placeholder="Nothing"
          suggestions={RESISTANCES}
          {...typed('resistedBy')}
        />
        <Stepper
          label="Cost of a use"
          unit="QP"
          max={LIMITS.score}
          value={value.qpCost ?? USUAL_QP}
          onChange={(qp: number) => onChange({ qpCost: qp === USUAL_QP ? null : qp }, 'qpCost')}
        />
      </Fields>
      <Range {...props} />
      <ProseField {...typed('description')} />
      <Fold title="Upkeep, cap and range costs" hint={rare.filter(Boolean).join(' · ')}>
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
