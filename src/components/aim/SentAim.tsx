import type { ReactElement } from 'react';
import type { JournalEntry } from '~/schema/rows';
import { usePresence } from '~/store/link/presence';
import { sendAim, useSentAim, withdrawAim } from '~/store/link/sent-aims';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';

type Props = { action: JournalEntry; subject: string; tableIds: string[] };

/** Where a result stands that a player has aimed at someone on another device. */
export function SentAim({ action, subject, tableIds }: Props): ReactElement {
  const sent = useSentAim(action);
  const isInTouch = usePresence((state) => state.live.length > 0);
  if (!sent) return <Button onClick={() => sendAim(action, tableIds)}>Send to the GM, for {subject}</Button>;
  if (sent.isSettled) return <p className="muted">The GM has dealt with it.</p>;
  return (
    <Row unbroken>
      <p className="muted">
        {isInTouch ? 'Sent to the GM, who applies it.' : 'Waiting to be sent: the GM is out of touch.'}
      </p>
      <Button onClick={() => withdrawAim(sent)}>Withdraw</Button>
    </Row>
  );
}
