import { X } from 'lucide-react';
import {
  createContext,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  use,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { Button, IconButton, type Look } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';
import { presence } from './presence';
import { scrollSign } from './scroll-sign';

export const OPEN_DIALOGS = presence();

/** What every dialog shows under its title. The app puts its alert here, as a modal hides the page's. */
export const DialogNotice = createContext<ReactNode>(null);

type Props = {
  title: string;
  onClose: () => void;
  footer?: ReactNode;
  /** The button that ends the footer. Enter in a text box presses it, except in a `wide` dialog. */
  action?: { label: string; onClick: () => unknown; look?: Look; disabled?: boolean } | false;
  /** In place of `action`, a button that closes it, for choices that apply as they are made. */
  done?: boolean;
  wide?: boolean;
  children: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, footer, action, done, wide, children }: Props): ReactElement {
  const last: Props['action'] = done ? { label: 'Done', onClick: onClose } : action;
  const ref = useRef<HTMLDialogElement>(null);
  const lastButton = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  OPEN_DIALOGS.useAnnounce();
  // A drag between the content and the backdrop also ends in a click on the dialog itself.
  const tapIsOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // React's own autoFocus comes too early, while the dialog is still closed.
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing, and not just removing it, gives focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  function actOnEnter(event: KeyboardEvent): void {
    const box = event.target as HTMLInputElement;
    if (event.key !== 'Enter' || event.defaultPrevented || event.nativeEvent.isComposing) return;
    if (box.type !== 'text' || box.form || box.closest('dialog') !== ref.current) return;
    event.preventDefault();
    if (box.getAttribute('aria-invalid') !== 'true') lastButton.current?.click();
  }
  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onKeyDown={action && action.look !== 'danger' && !wide ? actOnEnter : undefined}
      onPointerDown={({ target }) => {
        tapIsOnBackdrop.current = target === ref.current;
      }}
      onPointerUp={({ target }) => {
        tapIsOnBackdrop.current &&= target === ref.current;
      }}
      onClick={({ target }) => target === ref.current && tapIsOnBackdrop.current && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" look="quiet" onClick={onClose}>
          <X size={20} />
        </IconButton>
      </div>
      {use(DialogNotice)}
      <div ref={scrollSign} className={styles.body}>
        {children}
      </div>
      {(footer || last) && (
        <div className={styles.foot}>
          {footer}
          {last && (
            <Button
              ref={lastButton}
              look={last.look ?? 'primary'}
              disabled={last.disabled}
              onClick={last.onClick}
            >
              {last.label}
            </Button>
          )}
        </div>
      )}
    </dialog>
  );
}
