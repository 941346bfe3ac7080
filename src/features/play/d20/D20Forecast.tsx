import { memo, type ReactElement } from 'react';
import { MaintainedPowers } from '~/components/d20/MaintainedPowers';
import { Waking } from '~/components/d20/Waking';
import { duration } from '~/rules/common/time';
import { forecast } from '~/rules/d20/forecast';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { tint } from '~/ui/classes';
import { type Point, StepPlot } from '~/ui/StepPlot';

const Outlook = memo(function Outlook({ character }: { character: D20Character }): ReactElement {
  const { passesOutIn, points, threshold } = forecast(character);
  const line = points.map(({ seconds, total }): Point => [seconds, total]);
  const last = line.at(-1);
  if (passesOutIn === null || !last) return <p>Nothing is building up. This can go on for good.</p>;
  const { missedDays, meditation, maintained, timer } = character.play;
  const byNeglect = !timer && missedDays === 0 && maintained.length === 0;
  return (
    <>
      <p>
        <b>
          Passes out in <span style={tint('danger')}>{duration(passesOutIn)}</span>
        </b>
        <span className="muted small">
          <br />
          {byNeglect ? 'with no more meditation' : 'if nothing changes'} · {meditation.today} of{' '}
          {DAILY_MINUTES} min today
        </span>
      </p>
      <StepPlot
        label={`Drain and Strain rise past Threshold ${threshold} in ${duration(passesOutIn)}`}
        series={[
          { name: 'Threshold', colour: 'threshold', points: [[0, threshold]], dashed: true },
          { name: 'Load', colour: 'strain', points: line, filled: true },
        ]}
        x={[0, passesOutIn]}
        xLabel={(seconds) => (seconds ? duration(Math.round(seconds), 'short') : 'now')}
        yTicks={[threshold, line[0]?.[1] ?? 0]}
        marker={{ at: last, colour: 'danger' }}
      />
    </>
  );
});

type Props = { character: D20Character; onApply: (powerId: string) => void };

export function D20Forecast({ character, onApply }: Props): ReactElement {
  const { passedOut } = character.play;
  if (passedOut) {
    return (
      <>
        <h3 style={tint('danger')} data-urgent>
          Passed out, {passedOut.excess} over Threshold
        </h3>
        <Waking character={character} />
      </>
    );
  }
  return (
    <>
      <Outlook character={character} />
      <MaintainedPowers character={character} onApply={onApply} />
    </>
  );
}
