import { type ReactElement, useState } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { LIMITS } from '~/rules/common/data/limits';
import { type Activity, DAY, HOUR, MINUTE, type Span, spanTitle } from '~/rules/common/time/time';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, Switch } from '~/ui/Field';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { type Clock, isOffered } from './clock';

const ACTIVITIES: Option<Activity>[] = [
  ['awake', 'Awake'],
  ['rest', 'Resting'],
  ['meditate', 'Meditating'],
  ['sleep', 'Asleep'],
  ['downtime', 'Downtime'],
];

const UNITS = [
  ['Days', DAY, LIMITS.span / DAY, 1],
  ['Hours', HOUR, 999, 1],
  ['Minutes', MINUTE, 9999, 5],
  ['Seconds', 1, 9999, 1],
] as const;

export function MoreTime({ clock, onClose }: { clock: Clock; onClose: () => void }): ReactElement {
  const [activity, setActivity] = useState<Activity>('awake');
  const [counts, setCounts] = useState([0, 0, 30, 0]);
  const [days, setDays] = useState(1);
  const [meditating, setMeditating] = useState(true);
  const span: Span =
    activity === 'downtime'
      ? { activity: meditating ? 'downtime' : 'downtimeWithoutMeditation', seconds: days * DAY }
      : { activity, seconds: UNITS.reduce((total, [, size], i) => total + size * (counts[i] ?? 0), 0) };
  const warning = clock.warning(span);
  const finish = useFinish(onClose);
  return (
    <Dialog
      title="Pass time"
      onClose={onClose}
      action={{ label: `Pass: ${spanTitle(span)}`, onClick: () => finish(() => clock.onPass(span)) }}
    >
      <Choice
        label="Spent"
        hideLabel
        value={activity}
        options={ACTIVITIES.filter(([option]) => isOffered(clock, option))}
        onChange={setActivity}
      />
      {activity === 'downtime' ? (
        <>
          <Stepper label="Days" value={days} min={1} max={LIMITS.span / DAY} onChange={setDays} />
          {clock.offers.includes('meditate') && (
            <Switch
              label="Meditate each day"
              hint="While conscious: enough to do the hour, repay missed days and clear Drain"
              on={meditating}
              onChange={setMeditating}
            />
          )}
        </>
      ) : (
        UNITS.map(([label, , max, step], i) => (
          <Stepper
            key={label}
            label={label}
            value={counts[i] ?? 0}
            max={max}
            step={step}
            onChange={(n: number) => setCounts(counts.with(i, n))}
          />
        ))
      )}
      {warning && <Notice tone="danger">{warning}</Notice>}
    </Dialog>
  );
}
