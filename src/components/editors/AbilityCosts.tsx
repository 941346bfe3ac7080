import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { duration, HOUR, MINUTE } from '~/rules/common/time/time';
import { ABILITY_LIMITS, type AbilityDefinition } from '~/rules/gurps/psi/ability';
import { Button, RemoveButton } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { bind, type EditorProps } from './editor';
import { Fields, Line } from './fields';

type Props = EditorProps<Pick<AbilityDefinition, 'rangeCosts' | 'pointsByLevel'>>;

const INTERVALS = [1, MINUTE, 10 * MINUTE, HOUR].map((n) => [n, duration(n, 'short')] as const);

export function Upkeep(props: EditorProps<NonNullable<AbilityDefinition['upkeep']>>): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <Line>
      <Stepper label="Upkeep" unit="QP" layout="stacked" min={1} max={LIMITS.score} {...typed('qp')} />
      <Choice label="Due every" options={INTERVALS} {...picked('seconds')} />
      <Stepper label="Seconds" layout="stacked" min={1} max={LIMITS.span} {...typed('seconds')} />
    </Line>
  );
}

export function RangeCosts({ value: { rangeCosts }, onChange }: Props): ReactElement {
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
            <RemoveButton
              label={`Remove band ${i + 1}`}
              onClick={() => onChange({ rangeCosts: rangeCosts.toSpliced(i, 1) })}
            />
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

export function PointsByLevel({ value: { pointsByLevel }, onChange }: Props): ReactElement {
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
