import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { bind } from '~/components/editors/editor';
import { LIMITS } from '~/rules/common/data/limits';
import { type Activity, clockFace, DAY, duration, HOUR, MINUTE } from '~/rules/common/time/time';
import { clockAt, DAWN, DUSK, dateOf, nextTimeOfDay } from '~/rules/encounter/calendar';
import { setCalendar } from '~/store/actions/groups';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Grid, Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import type { Table } from '../useTable';

const ACTIVITIES: Option<Activity>[] = [
  ['awake', 'Awake'],
  ['rest', 'Resting'],
  ['sleep', 'Asleep'],
];

/** Passes time up to a day and hour, or sets the calendar to it. */
export function CalendarDialog({ table, onClose }: { table: Table; onClose: () => void }): ReactElement {
  const { group, clock, selectedIds } = table;
  const dawn = nextTimeOfDay(clock, DAWN);
  const dusk = nextTimeOfDay(clock, DUSK);
  // A date that was chosen at another time of day would be stale.
  const [form, setForm] = useKeptState(
    `table ${table.id} advance from ${clock}`,
    { date: dateOf(Math.min(dawn, dusk)), activity: 'awake' as Activity },
    'evening',
  );
  const { date, activity } = form;
  const setDate = (next: typeof date): void => setForm({ ...form, date: next });
  const finish = useFinish(onClose);
  const until = clockAt(date);
  const passage = { activity, until, from: clock };
  const warning = until > clock && table.warning(passage);
  const { typed } = bind({ value: date, onChange: (part) => setDate({ ...date, ...part }) });
  const footer = (
    <>
      {group && (
        <Button disabled={until < 0} onClick={() => finish(() => setCalendar(group.id, until))}>
          Set without passing time
        </Button>
      )}
      <Button look="primary" disabled={until <= clock} onClick={() => finish(() => table.pass(passage))}>
        Advance
      </Button>
    </>
  );
  return (
    <Dialog title="Advance to" footer={footer} onClose={onClose}>
      <Choice
        label="The next"
        value={until}
        options={[
          [dawn, 'Dawn'],
          [dusk, 'Dusk'],
        ]}
        onChange={(chosen) => setDate(dateOf(chosen))}
      />
      <Grid min={140}>
        <Stepper label="Day" layout="stacked" min={1} max={LIMITS.clock / DAY} {...typed('day')} />
        <Stepper label="Hour" layout="stacked" max={DAY / HOUR - 1} {...typed('hour')} />
        <Stepper label="Minute" layout="stacked" max={HOUR / MINUTE - 1} step={5} {...typed('minute')} />
      </Grid>
      <Choice
        label="Spent"
        value={activity}
        options={ACTIVITIES}
        onChange={(next) => setForm({ ...form, activity: next })}
      />
      <p aria-live="polite">
        {until > clock ? (
          <>
            <b>{clockFace(until)}</b> is {duration(until - clock)} from now.
            {selectedIds.size > 0 && ' It passes only for those selected.'}
            {table.characters.some(({ play }) => play.clock < clock) &&
              ' Anyone whose clock is behind is caught up first, with whole days as downtime.'}
          </>
        ) : until < 0 ? (
          `The calendar starts at ${clockFace(0)}.`
        ) : (
          `It is ${clockFace(clock)} already. Choose a later time to advance to.`
        )}
      </p>
      {warning && <Notice tone="danger">{warning}</Notice>}
    </Dialog>
  );
}
