import type { ReactElement, ReactNode } from 'react';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';

/** `children` say what will follow. */
type Props = { label: string; of?: string; onPart: () => Promise<unknown>; children: ReactNode };

/** Leaving, removing and ending reach other devices, so Undo cannot take them back, and they ask first. */
export function PartingButton({ label, of, onPart, children }: Props): ReactElement {
  const name = of ? `${label} ${of}` : label;
  const question = (close: () => void): ReactElement => (
    <Dialog
      title={`${name}?`}
      footer={<Button onClick={close}>Cancel</Button>}
      action={{ label, look: 'danger', onClick: onPart }}
      onClose={close}
    >
      <p>{children}</p>
    </Dialog>
  );
  return (
    <DialogButton look="quiet" aria-label={name} dialog={question}>
      {label}
    </DialogButton>
  );
}
