import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Glance.module.css';

/** More than the lines of a glance can hold. */
const MOST = 300;

/** `first` and `second` are what shows while it is closed. `children` draws the whole. */
type Props = { title: string; first: string; second?: string; children: () => ReactNode };

/** Text that matters in play but may be long: its first lines, and all of it after a tap. */
export function Glance({ title, first, second, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.box} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className={styles.glance}>
          <b className={open ? undefined : 'unseen'}>{title} </b>
          {!open && first && <span>{first.slice(0, MOST)} </span>}
          {!open && second && <span className="muted">{second.slice(0, MOST)}</span>}
        </span>
        <ChevronRight size={18} />
      </summary>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
        <div ref={scrollSign} className={styles.all} tabIndex={0}>
          {children()}
        </div>
      )}
    </details>
  );
}
