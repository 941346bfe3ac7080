import { type ReactElement, useState } from 'react';
import { prefer } from '~/platform/preference';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import styles from './ShortcutList.module.css';
import { KEYS, SINGLE_KEYS, singleKeysOn } from './shortcuts';

const COMMAND = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

const ROWS = [
  [`${COMMAND} + Z`, 'Undo'],
  [`${COMMAND} + Shift + Z`, 'Redo'],
  ...KEYS.map(([key, does]) => [key.toUpperCase(), does]),
];

export function ShortcutList({ onClose }: { onClose: () => void }): ReactElement {
  const [on, setOn] = useState(singleKeysOn);
  const turn = (next: boolean): void => {
    prefer(SINGLE_KEYS, next);
    setOn(next);
  };
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className={styles.keys}>
        {ROWS.map(([keys, does]) => (
          <div key={keys}>
            <dt>{does}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        Time passes on Play and the Table. No shortcut acts while you type in a field.
      </p>
      <Switch label="Single-key shortcuts" on={on} onChange={turn} />
    </Dialog>
  );
}
