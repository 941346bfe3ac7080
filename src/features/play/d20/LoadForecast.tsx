import { memo, type ReactElement } from 'react';
import { duration, HOUR, MINUTE, roughDuration, timeOfDay } from '~/rules/common/time';
import { forecast } from '~/rules/d20/forecast';
import { meditationDayLeft } from '~/rules/d20/meditation-day';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { totalStrain } from '~/rules/d20/status';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';
import styles from '../Gauge.module.css';

type Props = { character: D20Character };

/** With no Strain, only a missed day can bring a psionist down, so this says how to avoid one. */
function MeditationDue({ character }: Props): ReactElement {
  const { clock, meditation } = character.play;
  const owed = (DAILY_MINUTES - meditation.today) * MINUTE;
  const dayEnd = timeOfDay(clock + meditationDayLeft(character));
  return owed > 0 ? (
    <p>
      To stay free of Strain{' '}
      <b>
        Meditate {owed === HOUR ? 'an hour' : duration(owed)} by {dayEnd}
      </b>
    </p>
  ) : (
    <p>
      A new day starts at {dayEnd} <b>Today’s meditation is done</b>
    </p>
  );
}

function Climb({ character, seconds }: Props & { seconds: number }): ReactElement {
  const { points, threshold } = forecast(character);
  const low = Math.min(threshold, ...points.map(({ total }) => total));
  const high = Math.max(low + 1, ...points.map(({ total }) => total));
  const y = (total: number): number => (100 * (high - total)) / (high - low);
  const steps = points.map(
    (point, i) => `${i ? `H${(100 * point.seconds) / seconds}V` : 'M0 '}${y(point.total)}`,
  );
  return (
    <svg className={styles.spark} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 ${y(threshold)}H100`} stroke="var(--threshold)" strokeDasharray="2 5" />
      <path d={steps.join('')} stroke="var(--strain)" strokeWidth={2.5} />
      <path d={`M100 ${y(points.at(-1)?.total ?? high)}h0`} stroke="var(--threshold)" strokeWidth={8} />
    </svg>
  );
}

/** How long the character lasts if nothing changes. */
export const LoadForecast = memo(function LoadForecast({ character }: Props): ReactElement | null {
  const { state, seconds } = rulesOf(character).outlook(character);
  if (state === 'down') return null;
  return (
    <section className={styles.forecast} aria-label="Forecast">
      {seconds === null ? (
        <p>Nothing is building up.</p>
      ) : totalStrain(character) === 0 && state === 'fine' ? (
        <MeditationDue character={character} />
      ) : (
        <>
          <p>
            Passes out in{' '}
            <b style={state === 'danger' ? tint('danger') : undefined}>{roughDuration(seconds)}</b>
          </p>
          <Climb character={character} seconds={seconds} />
        </>
      )}
    </section>
  );
});
