import { memo, type ReactElement, useState } from 'react';
import { SHORT_NAMES } from '~/rules/common/report';
import { duration, HOUR, roughDuration } from '~/rules/common/time';
import { RECOVERING, type Recovering } from '~/rules/gurps/flow';
import { type Forecast, forecast, forecastPoints } from '~/rules/gurps/forecast';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { maximums } from '~/rules/gurps/status';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { type Point, StepPlot } from '~/ui/StepPlot';
import styles from '../Gauge.module.css';

type Props = { character: GurpsCharacter };

const isPaying = ({ sheet, play }: GurpsCharacter): boolean =>
  play.kept.some(({ abilityId }) => abilityById(sheet, abilityId).upkeep);

const allFullIn = ({ fullIn }: Forecast): number => Math.max(...RECOVERING.map((pool) => fullIn[pool] ?? 0));

/** Null when there is nothing to pay or recover. */
function verdict(ahead: Forecast, paying: boolean): [lead: string, words: string] | null {
  if (ahead.runsDry) return ['Runs dry in', roughDuration(ahead.runsDry.seconds)];
  if (ahead.steady) return ['Recovery covers', 'the upkeep'];
  if (paying) return ['Lasts at least', roughDuration(ahead.seen)];
  if (Object.values(ahead.fullIn).includes(null)) return ['Rest to', 'recover fully'];
  return allFullIn(ahead) > 0 ? ['At rest, full in', roughDuration(allFullIn(ahead))] : null;
}

function ForecastDialog({ character, onClose }: Props & { onClose: () => void }): ReactElement {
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

/** When the pools are full or run dry. It assumes rest unless an upkeep is being paid. */
export const PoolForecast = memo(function PoolForecast({ character }: Props): ReactElement | null {
  const [open, setOpen] = useState(false);
  const paying = isPaying(character);
  const words = verdict(forecast(character, !paying), paying);
  if (!words) return null;
  const soon = paying && rulesOf(character).outlook(character).state === 'danger';
  return (
    <>
      <button type="button" className={styles.forecast} onClick={() => setOpen(true)}>
        <span>
          <span className="unseen">Forecast: </span>
          {words[0]} <b style={soon ? tint('danger') : undefined}>{words[1]}</b>
        </span>
      </button>
      {open && <ForecastDialog character={character} onClose={() => setOpen(false)} />}
    </>
  );
});
