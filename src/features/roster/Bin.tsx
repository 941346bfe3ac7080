import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { nameOf } from '~/rules/character';
import type { Card } from '~/schema/card';
import { emptyBin, setBinned } from '~/store/actions/roster';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { forgetKeptWhere } from '~/ui/kept';
import { Row } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import styles from './Roster.module.css';

export function Bin({ cards }: { cards: Card[] }): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (cards.length === 0) {
    if (open) setOpen(false);
    return null;
  }
  async function empty(): Promise<void> {
    if (await emptyBin()) forgetKeptWhere((key) => cards.some(({ id }) => key.split(' ').includes(id)));
  }
  return (
    <Row>
      <Button look="quiet" onClick={() => setOpen(true)}>
        <Trash2 size={18} /> Bin ({cards.length})
      </Button>
      {open && (
        <Dialog
          title="Bin"
          onClose={() => setOpen(false)}
          action={{ label: 'Empty the bin', look: 'danger', onClick: empty }}
        >
          <p className="muted">Deleted characters stay here, with their journals, until you empty it.</p>
          <VirtualList items={cards} keyOf={({ id }) => id} rowHeight={44} gap={8}>
            {(card) => (
              <Row>
                <Avatar name={nameOf(card)} size={36} />
                <b className={styles.binned}>{nameOf(card)}</b>
                <Button
                  aria-label={`Restore ${nameOf(card)}`}
                  onClick={() => setBinned(card.id, nameOf(card), false)}
                >
                  Restore
                </Button>
              </Row>
            )}
          </VirtualList>
        </Dialog>
      )}
    </Row>
  );
}
