import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { clockFace, DAY } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { NumberedName } from '../NumberedName';
import { idsOf } from '../seating';
import styles from '../Table.module.css';
import type { Table } from '../useTable';

/** The day and hour, with the ways to move them on. */
export function CalendarBar({ table, onAdvance }: { table: Table; onAdvance: () => void }): ReactElement {
  const { group, clock, characters } = table;
  const behind = characters.filter(({ play }) => play.clock < clock);
  if (!group && behind.length > 0) {
    return (
      <div className={styles.calendar}>
        <b>{clockFace(clock)}</b>
        <Button onClick={onAdvance}>Advance to…</Button>
        <p className="muted small">Clocks differ: this is the latest.</p>
      </div>
    );
  }
  const catchingUp = { activity: 'awake', until: clock, from: clock } as const;
  const warning = table.warning(catchingUp, behind);
  const [first] = behind;
  return (
    <div className={styles.calendar}>
      <b>{clockFace(clock)}</b>
      <Button onClick={onAdvance}>Advance to…</Button>
      {first && (
        <Button
          look={warning ? 'danger' : 'plain'}
          title={warning ?? undefined}
          onClick={() => table.pass(catchingUp, idsOf(behind))}
        >
          Catch up{' '}
          {behind.length > 1 ? counted(behind.length, 'character') : <NumberedName name={nameOf(first)} />}
          {warning && <TriangleAlert size={16} />}
        </Button>
      )}
      {behind.some(({ play }) => clock - play.clock >= DAY) && (
        <p className="muted small">Whole days pass as downtime, which releases held powers.</p>
      )}
      {warning && (
        <p className="small" style={tint('danger')}>
          {warning}
        </p>
      )}
    </div>
  );
}
