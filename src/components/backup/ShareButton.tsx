import { Share } from 'lucide-react';
import type { ReactElement } from 'react';
import { DialogButton } from '~/ui/DialogButton';
import { ShareDialog } from './ShareDialog';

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
