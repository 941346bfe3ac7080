import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '~/ui/Button';
import styles from './Editor.module.css';

/** Starts an editor's footer, well away from the button that keeps the work. */
export function DeleteButton({
  onClick,
  children,
}: {
  onClick: () => unknown;
  children: ReactNode;
}): ReactElement {
  return (
    <Button look="danger" className={styles.delete} onClick={onClick}>
      <Trash2 size={18} /> {children}
    </Button>
  );
}
