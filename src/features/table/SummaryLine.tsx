import { type ReactElement, useState } from 'react';
import { mishapLine } from '~/rules/encounter/mishaps';
import type { TimeSummary } from '~/store/actions/table';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import styles from './Table.module.css';

/** More would crowd a phone's dock. */
const MOST_IN_LINE = 2;

/** What the last span did to whom. It sits in the dock, beside the button that was tapped. */
export function SummaryLine({ summary }: { summary: TimeSummary | undefined }): ReactElement {
  const [open, setOpen] = useState(false);
  const { title, mishaps = [] } = summary ?? {};
  const grave = mishaps[0]?.grave;
  const more = mishaps.length - MOST_IN_LINE;
  return (
    <div className={title ? styles.summary : 'unseen'}>
      <p role="status">
        {title && <b>{title}. </b>}
        {title && !grave && <span className="muted">Nobody passed out or ran dry. </span>}
        <span style={tint(grave ? 'danger' : 'warning')}>
          {mishaps.slice(0, MOST_IN_LINE).map(mishapLine).join(' ')}
          {more > 0 && ` And ${more} more.`}
        </span>
      </p>
      {more > 0 && <Button onClick={() => setOpen(true)}>Summary</Button>}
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
