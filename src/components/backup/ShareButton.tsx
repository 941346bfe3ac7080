import { Share } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, IconButton } from '~/ui/Button';
import { ShareDialog } from './ShareDialog';

/** Shares one character, or without an `id`, whichever the player picks. */
export function ShareButton({ id }: { id?: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      {id ? (
        <IconButton label="Share" look="quiet" onClick={() => setOpen(true)}>
          <Share size={20} />
        </IconButton>
      ) : (
        <Button onClick={() => setOpen(true)}>Share</Button>
      )}
      {open && <ShareDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
