import { memo, type ReactElement } from 'react';
import styles from '~/components/meters/PsiGauge.module.css';
import { roughDuration } from '~/rules/common/time/time';
import type { D20Character } from '~/rules/d20/schema';
import { forecast } from '~/rules/d20/time/forecast';
import { meditationAdvice } from '~/rules/d20/time/outlook';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';

type Props = { character: D20Character };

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
  const advice = meditationAdvice(character, seconds);
  return (
    <section className={styles.forecast} aria-label="Forecast">
      {seconds === null ? (
        <p>Nothing is building up</p>
      ) : advice ? (
        <p>
          Nothing is building up <b>{advice}</b>
        </p>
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
