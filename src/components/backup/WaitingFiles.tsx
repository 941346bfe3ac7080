import type { ReactElement } from 'react';
import { useWaitingFiles } from '~/platform/files';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';

export function WaitingFiles(): ReactElement | null {
  const waiting = useWaitingFiles();
  if (!waiting) return null;
  const save = (
    <Button look="primary" onClick={() => waiting.answer(true)}>
      Save or send
    </Button>
  );
  return (
    <Dialog title="Ready to save" onClose={() => waiting.answer(false)} footer={save}>
      <p>{waiting.files.map(({ name }) => name).join(', ')}</p>
      <p className="muted">
        To keep it on this device or in iCloud, choose “Save to Files” on the next screen.
      </p>
    </Dialog>
  );
}
