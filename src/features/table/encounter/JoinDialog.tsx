import { type ReactElement, useState } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { nameOf } from '~/rules/character';
import type { Card } from '~/schema/card';
import { enterEncounter } from '~/store/actions/encounters';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { VirtualList } from '~/ui/VirtualList';

type Props = { encounterId: string; outsiders: Card[]; onClose: () => void };

/** Brings into the fight those at the table who are not in it. */
export function JoinDialog({ encounterId, outsiders, onClose }: Props): ReactElement {
  const [ids, setIds] = useState<string[]>([]);
  const finish = useFinish(onClose);
  return (
    <Dialog
      title="Bring into the fight"
      onClose={onClose}
      action={{
        label: 'Roll initiative',
        disabled: ids.length === 0,
        onClick: () => finish(() => enterEncounter(encounterId, ids, 'joining the fight')),
      }}
    >
      <p className="muted">Someone whose place in the order has already gone by acts next round.</p>
      <VirtualList items={outsiders} keyOf={({ id }) => id} rowHeight={44}>
        {(card) => (
          <Switch
            label={nameOf(card)}
            on={ids.includes(card.id)}
            onChange={(on) => setIds(on ? [...ids, card.id] : ids.filter((id) => id !== card.id))}
          />
        )}
      </VirtualList>
    </Dialog>
  );
}
