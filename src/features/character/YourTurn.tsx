import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useList } from '~/store/hooks';
import styles from './YourTurn.module.css';

/** Shows while a fight on this device has come to this character. */
export function YourTurn({ id }: { id: string }): ReactElement {
  const encounter = useList('encounters').find(({ currentId }) => currentId === id);
  return (
    <span aria-live="polite">
      {encounter && (
        <b className={styles.turn}>
          <Swords size={14} /> Your turn · round {encounter.round}
        </b>
      )}
    </span>
  );
}
