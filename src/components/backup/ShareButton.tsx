import { Share } from 'lucide-react';
import type { ReactElement } from 'react';
import { componentOnDemand } from '~/components/page/on-demand';
import { DialogButton } from '~/ui/DialogButton';

const ShareDialog = componentOnDemand(async () => (await import('./ShareDialog')).ShareDialog);

/** Shares one character, or without an `id`, whichever the player picks. */
export function ShareButton({ id }: { id?: string }): ReactElement {
  const dialog = (close: () => void): ReactElement => <ShareDialog id={id} onClose={close} />;
  return id ? (
    <DialogButton label="Share" look="quiet" dialog={dialog}>
      <Share size={20} />
    </DialogButton>
  ) : (
    <DialogButton dialog={dialog}>Share</DialogButton>
  );
}
