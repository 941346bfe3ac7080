import { type ReactElement, useState } from 'react';
import { SHORTCUTS, SINGLE_KEYS, singleKeysOn } from '~/components/page/shortcuts';
import { prefer } from '~/platform/preference';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import styles from './ShortcutList.module.css';

const COMMAND = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

const ROWS = Object.values(SHORTCUTS).map(({ keys: [key], does }) => [
  key.replace('$mod', COMMAND).replaceAll('+', ' + '),
  does,
]);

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
