import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { SHORT_NAMES } from '~/rules/common/report';
import { duration, HOUR } from '~/rules/common/time';
import { RECOVERING, type Recovering } from '~/rules/gurps/flow';
import { type Forecast, forecast, forecastPoints } from '~/rules/gurps/forecast';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { maximums } from '~/rules/gurps/status';
import { Chip } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Row } from '~/ui/Layout';
import { type Point, StepPlot } from '~/ui/StepPlot';
import styles from './GurpsPlay.module.css';

const time = (seconds: number, colour: string): ReactElement => (
  <span style={tint(colour)}>{duration(seconds)}</span>
);

function verdict({ runsDry, steady, seen, fullIn }: Forecast, paying: boolean, filledIn: number): ReactNode {
  if (runsDry) return <>Runs dry in {time(runsDry.seconds, 'danger')}</>;
  if (steady) return 'Recovery covers the upkeep';
  if (paying) return `Lasts at least ${duration(seen)}`;
  if (Object.values(fullIn).includes(null)) return 'Rest to recover fully';
  return filledIn > 0 ? <>Full in {time(filledIn, 'success')}</> : 'Nothing to recover';
}

/** When the pools are full or run dry. It assumes rest unless an upkeep is being paid, and the player can switch. */
export const Outlook = memo(function Outlook({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet, play } = character;
  const [chosen, choose] = useState<boolean>();
  const paying = play.kept.some(({ abilityId }) => abilityById(sheet, abilityId).upkeep);
  const resting = chosen ?? !paying;
  const ahead = forecast(character, resting);
  const { runsDry, fullIn } = ahead;
  const most = maximums(sheet);
  const pools = RECOVERING.filter((pool) => most[pool] > 0);
  const filledIn = Math.max(0, ...pools.map((pool) => fullIn[pool] ?? 0));
  const horizon = runsDry?.seconds ?? (filledIn || HOUR);
  const points = forecastPoints(character, resting, horizon);
  const standing = (pool: Recovering): string => {
    const seconds = fullIn[pool];
    if (runsDry || (paying && seconds === null)) return '';
    return seconds === null ? 'needs rest' : seconds === 0 ? 'full' : duration(seconds, 'short');
  };
  return (
    <>
      <Row unbroken compact>
        <p>
          <b>{verdict(ahead, paying, filledIn)}</b>
          <br />
          <span className="muted small">
            {runsDry && `${runsDry.ability} lapses then, `}
            {resting ? 'if resting' : 'if not resting'}
          </span>
        </p>
        <Chip on={resting} aria-label="At rest, in the forecast" onClick={() => choose(!resting)}>
          At rest
        </Chip>
      </Row>
      <StepPlot
        label={`The pools over the next ${duration(horizon)}`}
        series={pools.map((pool) => ({
          name: pool,
          colour: pool,
          points: points.map((point): Point => [point.seconds, point[pool]]),
          filled: pool === 'qp',
          dashed: pool === 'fp',
        }))}
        x={[0, horizon]}
        xLabel={(seconds) => (seconds ? duration(Math.round(seconds), 'short') : 'now')}
        yTicks={pools.map((pool) => most[pool])}
        marker={runsDry ? { at: [horizon, points.at(-1)?.qp ?? 0], colour: 'danger' } : undefined}
      />
      <p className={styles.key}>
        {pools.map((pool) => (
          <span key={pool}>
            <b style={tint(pool)}>{SHORT_NAMES[pool]}</b> {standing(pool)}{' '}
          </span>
        ))}
      </p>
    </>
  );
});
