import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import styles from './Fold.module.css';
import { Stack } from './Layout';

/** `hint` says what is inside, so that nothing set there is hidden. */
type Props = { title: string; hint?: ReactNode; children: ReactNode };

/** Keeps what is seldom needed out of sight, and unrendered, until it is opened. */
export function Fold({ title, hint, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight size={18} />
        <b>{title}</b> <span>{hint}</span>
      </summary>
      {open && <Stack>{children}</Stack>}
    </details>
  );
}
