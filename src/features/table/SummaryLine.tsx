import { type ReactElement, useState } from 'react';
import { mishapLine } from '~/rules/mishaps';
import { useStore } from '~/store/store';
import type { Summary } from '~/store/table';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import styles from './Table.module.css';

/** More would not fit the line. */
const TOLD_IN_LINE = 4;

/** What the last span did to whom, for as long as it has not been undone. */
export function SummaryLine({ summary }: { summary: Summary | undefined }): ReactElement {
  const stands = useStore(({ history }) => history.done.some(({ id }) => id === summary?.step));
  const [open, setOpen] = useState(false);
  const { title, mishaps = [] } = (stands && summary) || {};
  const grave = mishaps[0]?.grave;
  const untold = mishaps.length - TOLD_IN_LINE;
  return (
    <div className={styles.summary}>
      <p role="status">
        {title && <b>{title}. </b>}
        {title && !grave && <span className="muted">Nobody passed out or ran dry. </span>}
        <span style={tint(grave ? 'danger' : 'warning')}>
          {mishaps.slice(0, TOLD_IN_LINE).map(mishapLine).join(' ')}
          {untold > 0 && ` And ${untold} more.`}
        </span>
      </p>
      {mishaps.length > 0 && <Button onClick={() => setOpen(true)}>Summary</Button>}
      {open && title && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
          <ul className={styles.mishaps} tabIndex={0}>
            {mishaps.map((mishap, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a summary never changes.
              <li key={i} style={mishap.grave ? tint('danger') : undefined}>
                {mishapLine(mishap)}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
