import type { ReactElement } from 'react';
import styles from '~/components/link/Link.module.css';
import { LinkBadge, waitingTitle } from '~/components/link/LinkBadge';
import { useMessageUntilNextStep } from '~/components/page/useMessageUntilNextStep';
import { RollView } from '~/components/report/ReportView';
import { received } from '~/link/inbox';
import type { Character } from '~/rules/character';
import { isOnDevice, slotOf } from '~/schema/link';
import { useLinkList, useWaitingRequests } from '~/store/link/hooks';
import { keepCopy, withdraw } from '~/store/link/views';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';

/** Above a linked character's pools and powers: whether they are in touch, what waits, and their last roll. */
export function LinkedPanel({ character }: { character: Character }): ReactElement {
  const { id } = character;
  const waiting = useWaitingRequests(id);
  const inbox = useLinkList('linkInbox');
  const [message, say] = useMessageUntilNextStep();
  const peer = inbox.find((row) => isOnDevice(id, row.peer))?.peer ?? '';
  const roll = received(inbox, peer, `play-${slotOf(id)}`)?.result?.rolls[0];
  return (
    <section className={styles.panel} aria-label="On the player’s tablet">
      <Row unbroken>
        <p className="small">
          <LinkBadge id={id} /> <span className="muted">· {message ?? 'on its player’s tablet'}</span>
        </p>
        <Button onClick={async () => (await keepCopy(character)) && say('A copy is now under Characters.')}>
          Keep a copy
        </Button>
      </Row>
      {roll && <RollView roll={roll} />}
      {waiting.length > 0 && (
        <ul ref={scrollSign} className={styles.requests} aria-label="Waiting">
          {waiting.map((request) => (
            <li key={request.requestId}>
              <span className={styles.away}>{waitingTitle(request)} waiting</span>
              {request.command && (
                <Button aria-label={`Withdraw ${request.title}`} onClick={() => withdraw(request)}>
                  Withdraw
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
