import type { ReactElement } from 'react';
import { BodyButtons } from '~/components/body/BodyButtons';
import type { Card } from '~/schema/card';
import { Button } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { idsOf } from './seating';
import styles from './Table.module.css';
import type { Table } from './useTable';

type ByRoleProps = { found: Card[]; onSelect: (ids: string[]) => void };

export function SelectByRole({ found, onSelect }: ByRoleProps): ReactElement {
  const ofRole = (role: Card['role']): string[] => idsOf(found.filter((card) => card.role === role));
  const mixed = found.some((card) => card.role !== found[0]?.role);
  return (
    <div className={styles.group}>
      {mixed ? (
        <>
          <Button look="quiet" onClick={() => onSelect(ofRole('pc'))}>
            Select PCs
          </Button>
          <Button look="quiet" onClick={() => onSelect(ofRole('npc'))}>
            Select NPCs
          </Button>
        </>
      ) : (
        <Button look="quiet" onClick={() => onSelect(idsOf(found))}>
          Select all
        </Button>
      )}
    </div>
  );
}

/** What can be done to all who are selected. */
export function SelectionActions({ table, className }: { table: Table; className?: string }): ReactElement {
  return (
    <div className={classes(styles.selection, className)}>
      <p aria-live="polite">
        <b>{table.selectedIds.size} selected.</b> Time passes only for them.
      </p>
      <Button look="quiet" onClick={() => table.select([])}>
        Clear selection
      </Button>
      <div className={styles.body}>
        <BodyButtons characters={table.selected} />
      </div>
    </div>
  );
}
