import { Plus } from 'lucide-react';
import type { ClipboardEvent, ReactElement, ReactNode } from 'react';
import { NameField } from '~/components/identity/NameField';
import { asOneLine, LONGEST_LINE } from '~/formats/lines/line';
import { LIMITS } from '~/rules/common/data/limits';
import { counted } from '~/rules/common/words';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Stack } from '~/ui/Layout';
import styles from './Rows.module.css';
import { useSheetState } from './useSheetState';

type Props = {
  /** "discipline". */
  noun: string;
  suggestions?: readonly string[];
  /** Resolves to whether it was saved. */
  add: (name: string) => Promise<boolean>;
  /** Where a whole line may be typed: one to copy, and how many rows a text makes. */
  example?: string;
  preview?: (text: string, submit: (name: string) => unknown) => { count: number; shown: ReactNode };
  /** Anything else that the row needs from the start, such as its skill. */
  children?: ReactNode;
};

/** A text box would turn each line break into a space, and so run two rows together. */
function pasteAsOneLine(event: ClipboardEvent): void {
  const text = event.clipboardData.getData('text');
  const box = event.target;
  if (!text.includes('\n') || !(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  box.setRangeText(asOneLine(text), box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

function NameDialog({
  noun,
  suggestions,
  add,
  example,
  preview,
  children,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  const [typed, setTyped, forget] = useSheetState(`new ${noun}`, '');
  const text = typed.trim();
  const { count = 1, shown } = preview?.(text, submit) ?? {};
  async function submit(name: string): Promise<void> {
    if (!(await add(name))) return;
    onClose();
    forget();
  }
  const label = `Add ${count > 1 ? counted(count, noun) : noun}`;
  return (
    <Dialog
      title={`New ${noun}`}
      onClose={onClose}
      action={{ label, disabled: text === '' || count === 0, onClick: () => submit(text) }}
    >
      <Stack className={preview && styles.adding} onPaste={preview && pasteAsOneLine}>
        <NameField
          autoFocus
          suggestions={suggestions}
          maxLength={preview ? LONGEST_LINE : LIMITS.name}
          value={typed}
          onChange={setTyped}
        />
        {example && (
          <p className="muted small">
            Or type or paste a whole line: <b>{example}</b>
          </p>
        )}
        {shown}
        {children}
      </Stack>
    </Dialog>
  );
}

/** A button that asks for a new row's name. What was typed is kept until it is added. */
export function AddByName(props: Props): ReactElement {
  return (
    <DialogButton dialog={(close) => <NameDialog {...props} onClose={close} />}>
      <Plus size={16} /> New {props.noun}
    </DialogButton>
  );
}
