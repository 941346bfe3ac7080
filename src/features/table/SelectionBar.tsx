import type { ReactElement } from 'react';
import type { Card } from '~/schema/card';
import { Button } from '~/ui/Button';
import { idsOf } from './seating';
import styles from './Table.module.css';

type Props = { found: Card[]; count: number; onSelect: (ids: string[]) => void };

/** Says whom time will pass for, and selects the PCs or the NPCs in a tap. */
export function SelectionBar({ found, count, onSelect }: Props): ReactElement {
  const ofRole = (role: Card['role']): string[] => idsOf(found.filter((card) => card.role === role));
  const mixed = found.some((card) => card.role !== found[0]?.role);
  return (
    <div className={styles.selecting}>
      <p aria-live="polite">Time passes for {count > 0 ? <b>{count} selected</b> : 'all'}</p>
      {count > 0 && <Button onClick={() => onSelect([])}>Clear selection</Button>}
      {count === 0 && mixed && (
        <>
          <Button onClick={() => onSelect(ofRole('pc'))}>Select PCs</Button>
          <Button onClick={() => onSelect(ofRole('npc'))}>Select NPCs</Button>
        </>
      )}
    </div>
  );
}
