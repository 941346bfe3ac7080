import { useRouter } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { openLinkDialog, useLinkDialog } from '~/components/link/dialogs';
import { dialled } from '~/link/address';
import type { Link } from '~/schema/link';
import { stayConnected } from '~/store/link/connect';
import { CallDialog } from './CallDialog';
import { GmDialog } from './GmDialog';
import { JoinDialog } from './JoinDialog';
import { PlayerDialog } from './PlayerDialog';
import { Prompts } from './Prompts';
import { StartDialog } from './StartDialog';

export { InvitationPage } from './InvitationPage';
export { LinkStatus } from './LinkStatus';

function OpenDialog({ link }: { link: Link | undefined }): ReactElement | null {
  const dialog = useLinkDialog();
  const close = (): void => openLinkDialog(null);
  if (!dialog) return null;
  if (link?.role === 'gm')
    return dialog.name === 'call' ? <CallDialog onClose={close} /> : <GmDialog link={link} onClose={close} />;
  if (link) return dialog.name === 'join' ? null : <PlayerDialog link={link} onClose={close} />;
  if (dialog.name === 'start') return <StartDialog groupId={dialog.groupId} onClose={close} />;
  return dialog.name === 'join' ? <JoinDialog onClose={close} /> : null;
}

/** Keeps a linked device connected, and shows what the other devices ask of it, on every page. */
export function LinkLayer({ link }: { link: Link | undefined }): ReactElement {
  const router = useRouter();
  useEffect(() => router.history.subscribe(() => openLinkDialog(null)), [router]);
  const [relay, key] = [link?.relay, link?.publicKey];
  useEffect(() => {
    if (!relay || !key) return;
    const stop = stayConnected(dialled(relay, location.href));
    return () => {
      stop();
      openLinkDialog(null);
    };
  }, [relay, key]);
  return (
    <>
      {link && <Prompts link={link} />}
      <OpenDialog link={link} />
    </>
  );
}
