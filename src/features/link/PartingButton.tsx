import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';

/** `children` say what will follow. */
type Props = { label: string; of?: string; onPart: () => Promise<unknown>; children: ReactNode };

/** Leaving, removing and ending reach other devices, so Undo cannot take them back, and they ask first. */
export function PartingButton({ label, of, onPart, children }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  const name = of ? `${label} ${of}` : label;
  const footer = (
    <>
      <Button onClick={() => setAsking(false)}>Cancel</Button>
      <Button look="danger" onClick={onPart}>
        {label}
      </Button>
    </>
  );
  return (
    <>
      <Button look="quiet" aria-label={name} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={`${name}?`} footer={footer} onClose={() => setAsking(false)}>
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}
