import type { ReactElement } from 'react';
import type { JournalEntry } from '~/schema/rows';
import { sendAim, useSentAim, withdrawAim } from '~/store/link/aims';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';

type Props = { action: JournalEntry; subject: string; tableIds: string[] };

/** Where a result stands that a player has aimed at someone on another device. */
export function SentAim({ action, subject, tableIds }: Props): ReactElement {
  const sent = useSentAim(action);
  if (!sent) return <Button onClick={() => sendAim(action, tableIds)}>Send to the GM, for {subject}</Button>;
  if (sent.isSettled) return <p className="muted">The GM has dealt with it.</p>;
  return (
    <Row unbroken>
      <p className="muted">Sent to the GM, who applies it.</p>
      <Button onClick={() => withdrawAim(sent)}>Withdraw</Button>
    </Row>
  );
}
