import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { Button, IconButton } from './Button';

type Props = Omit<ComponentProps<typeof Button>, 'onClick'> & {
  /** Names a button that shows only an icon. */
  label?: string;
  dialog: (close: () => void) => ReactNode;
};

/** A button, and the dialog that it opens. */
export function DialogButton({ label, dialog, ...button }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const props = { ...button, onClick: () => setOpen(true) };
  return (
    <>
      {label ? <IconButton label={label} {...props} /> : <Button {...props} />}
      {open && dialog(() => setOpen(false))}
    </>
  );
}
