import type { ReactElement } from 'react';
import { openLinkDialog } from '~/components/link/dialogs';
import { received } from '~/link/inbox';
import { isOnDevice, type PlayerLink } from '~/schema/link';
import { useLinkList } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';

/** Whose turn it is, for as long as the GM runs a fight. */
export function TurnPrompt({ link }: { link: PlayerLink }): ReactElement | null {
  const order = received(useLinkList('linkInbox'), link.gmKey, 'order');
  if (!order) return null;
  const { round, currentId, fighters } = order;
  const at = fighters.findIndex(({ id }) => id === currentId);
  const [current, next] = at < 0 ? [] : [fighters[at], fighters[(at + 1) % fighters.length]];
  const isMine = !!current && isOnDevice(current.id, link.publicKey);
  const whose = isMine ? `Your turn, ${current.name}` : current ? `${current.name}’s turn` : 'The GM’s turn';
  const actions = (
    <Button look="quiet" onClick={() => openLinkDialog({ name: 'manage' })}>
      Party and order
    </Button>
  );
  return (
    <Prompt tone={isMine ? 'asks' : 'tells'} actions={actions}>
      <b>{whose}</b>{' '}
      <span className="muted">
        · Round {round}
        {next && next !== current && ` · ${next.name} is next`}
      </span>
    </Prompt>
  );
}
