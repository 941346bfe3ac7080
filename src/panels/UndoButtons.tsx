import { Redo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { step } from '~/store/actions';
import { useStore } from '~/store/store';
import { Button, IconButton } from '~/ui/Button';
import styles from './Page.module.css';

export const UndoButtons = memo(function UndoButtons(): ReactElement {
  const undo = useStore((state) => state.history.done.at(-1)?.label);
  const redo = useStore((state) => state.history.undone.at(-1)?.label);
  return (
    <div className={styles.history}>
      <Button className={styles.undo} disabled={undo === undefined} onClick={() => step('undo')}>
        <span>
          Undo <span className={styles.what}>{undo}</span>
        </span>
      </Button>
      <IconButton
        label={`Redo ${redo ?? ''}`.trim()}
        disabled={redo === undefined}
        onClick={() => step('redo')}
      >
        <Redo2 size={18} />
      </IconButton>
    </div>
  );
});
