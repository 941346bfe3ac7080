import { Radio } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { openLinkDialog } from '~/components/link/dialogs';
import { useLink } from '~/store/link/hooks';
import { seatNewcomersIn } from '~/store/link/rows';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';

/** For the head of the Table. Characters who are admitted join the group that it shows. */
export function LinkButtons({ groupId }: { groupId: string | null }): ReactElement {
  const role = useLink()?.role;
  useEffect(() => {
    if (role === 'gm') void seatNewcomersIn(groupId);
  }, [role, groupId]);
  const hasPlayers = useStore((state) => !!state.lists.linkedCharacters?.length);
  return (
    <>
      <Button onClick={() => openLinkDialog(role ? { name: 'manage' } : { name: 'start', groupId })}>
        <Radio size={18} /> {role === 'player' ? 'Your table' : 'Link tablets'}
      </Button>
      {hasPlayers && <Button onClick={() => openLinkDialog({ name: 'call' })}>Call for a roll</Button>}
      {!role && <Button onClick={() => openLinkDialog({ name: 'join' })}>Join a table</Button>}
    </>
  );
}
