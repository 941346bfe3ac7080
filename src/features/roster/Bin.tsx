import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { nameOf } from '~/rules/character';
import type { Card } from '~/schema/card';
import { emptyBin, setBinned } from '~/store/roster';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';

export function Bin({ cards }: { cards: Card[] }): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (cards.length === 0) {
    if (open) setOpen(false);
    return null;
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
          footer={
            <Button look="danger" onClick={emptyBin}>
              Empty the bin
            </Button>
          }
        >
          <p className="muted">Deleted characters stay here, with their journals, until you empty it.</p>
          {cards.map((card) => (
            <Row key={card.id} spread>
              <b>{nameOf(card)}</b>
              <Button
                aria-label={`Restore ${nameOf(card)}`}
                onClick={() => setBinned(card.id, nameOf(card), false)}
              >
                Restore
              </Button>
            </Row>
          ))}
        </Dialog>
      )}
    </Row>
  );
}
