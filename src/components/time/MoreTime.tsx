import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { LIMITS } from '~/rules/common/data/limits';
import { type Activity, DAY, HOUR, MINUTE, type Span, spanTitle } from '~/rules/common/time/time';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, Switch } from '~/ui/Field';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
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

type Draft = { activity: Activity; counts: number[]; meditating: boolean };

const HALF_AN_HOUR: Draft = { activity: 'awake', counts: [0, 0, 30, 0], meditating: true };

export function MoreTime({ clock, onClose }: { clock: Clock; onClose: () => void }): ReactElement {
  const [draft, setDraft, forget] = useKeptState('more time', HALF_AN_HOUR, 'evening');
  const set = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const { counts, meditating } = draft;
  const activity = isOffered(clock, draft.activity) ? draft.activity : 'awake';
  // Downtime shares the days that were typed for anything else.
  const days = counts[0] || 1;
  const span: Span =
    activity === 'downtime'
      ? { activity: meditating ? 'downtime' : 'downtimeWithoutMeditation', seconds: days * DAY }
      : { activity, seconds: UNITS.reduce((total, [, size], i) => total + size * (counts[i] ?? 0), 0) };
  const warning = clock.warning(span);
  const finish = useFinish(() => {
    forget();
    onClose();
  });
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
        onChange={(chosen) => set({ activity: chosen })}
      />
      {activity === 'downtime' ? (
        <>
          <Stepper
            label="Days"
            value={days}
            min={1}
            max={LIMITS.span / DAY}
            onChange={(n: number) => set({ counts: counts.with(0, n) })}
          />
          {clock.offers.includes('meditate') && (
            <Switch
              label="Meditate each day"
              hint="While conscious: enough to do the hour, repay missed days and clear Drain"
              on={meditating}
              onChange={(on) => set({ meditating: on })}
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
            onChange={(n: number) => set({ counts: counts.with(i, n) })}
          />
        ))
      )}
      {warning && <Notice tone="danger">{warning}</Notice>}
    </Dialog>
  );
}
