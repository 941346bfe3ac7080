import { type ReactElement, useState } from 'react';
import styles from '~/components/meters/PsiGauge.module.css';
import { SHORT_NAMES } from '~/rules/common/report';
import { duration, HOUR } from '~/rules/common/time/time';
import { maximums } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { allFullIn, forecast, forecastPoints, isPaying } from '~/rules/gurps/time/forecast';
import { RECOVERING, type Recovering } from '~/rules/gurps/time/recovery-and-upkeep';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { type Point, StepPlot } from '~/ui/StepPlot';

type Props = { character: GurpsCharacter; onClose: () => void };

export function ForecastDialog({ character, onClose }: Props): ReactElement {
  const [resting, setResting] = useState(!isPaying(character));
  const ahead = forecast(character, resting);
  const { runsDry, fullIn } = ahead;
  const most = maximums(character.sheet);
  const pools = RECOVERING.filter((pool) => most[pool] > 0);
  const horizon = runsDry?.seconds ?? (allFullIn(ahead) || HOUR);
  const points = forecastPoints(character, resting, horizon);
  const fills = (pool: Recovering): string => {
    const seconds = fullIn[pool];
    if (runsDry || (isPaying(character) && seconds === null)) return '';
    return seconds === null ? 'needs rest' : seconds === 0 ? 'full' : `full in ${duration(seconds, 'short')}`;
  };
  return (
    <Dialog title="Forecast" onClose={onClose}>
      <Switch label="At rest" on={resting} onChange={setResting} />
      {runsDry && (
        <p>
          {runsDry.ability} lapses in {duration(runsDry.seconds)}.
        </p>
      )}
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
            <b style={tint(pool)}>{SHORT_NAMES[pool]}</b> {fills(pool)}{' '}
          </span>
        ))}
      </p>
    </Dialog>
  );
}
