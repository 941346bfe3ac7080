import type { ReactElement } from 'react';
import { useWaitingFiles } from '~/platform/files';
import { Dialog } from '~/ui/Dialog';

export function WaitingFiles(): ReactElement | null {
  const waiting = useWaitingFiles();
  if (!waiting) return null;
  return (
    <Dialog
      title="Ready to save"
      onClose={() => waiting.answer(false)}
      action={{ label: 'Save or send', onClick: () => waiting.answer(true) }}
    >
      <p>{waiting.files.map(({ name }) => name).join(', ')}</p>
      <p className="muted">
        To keep it on this device or in iCloud, choose “Save to Files” on the next screen.
      </p>
    </Dialog>
  );
}
