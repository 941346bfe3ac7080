import type { ReactElement, ReactNode } from 'react';
import { unlink } from '~/store/link/ends';
import { Button, type Look } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';

/** `children` say what will follow. */
type Props = { label: string; of?: string; look?: Look; onPart: () => Promise<unknown>; children: ReactNode };

/** Leaving, removing and ending reach other devices, so Undo cannot take them back, and they ask first. */
export function PartingButton({ label, of, look = 'quiet', onPart, children }: Props): ReactElement {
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
    <DialogButton look={look} aria-label={name} dialog={question}>
      {label}
    </DialogButton>
  );
}

export const LeaveButton = ({ look }: { look?: Look }): ReactElement => (
  <PartingButton label="Leave the table" look={look} onPart={unlink}>
    Your characters stay here, and leave the GM’s Table. To come back, you join and are admitted again.
  </PartingButton>
);
