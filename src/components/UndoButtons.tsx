import { Redo2 } from 'lucide-react';
import { createContext, memo, type ReactElement, use } from 'react';
import { useStore } from '~/store/store';
import { Button, IconButton } from '~/ui/Button';
import styles from './Page.module.css';

/** The shell provides it. A first visit has nothing to undo, and is spared loading the rules. */
export const StepHistory = createContext<(direction: 'undo' | 'redo') => unknown>(() => {});

export const UndoButtons = memo(function UndoButtons(): ReactElement {
  const history = useStore((state) => state.history);
  return <Buttons undo={history.done.at(-1)?.label} redo={history.undone.at(-1)?.label} />;
});

type Labels = { undo: string | undefined; redo: string | undefined };

const Buttons = memo(function Buttons({ undo, redo }: Labels): ReactElement {
  const step = use(StepHistory);
  return (
    <div className={styles.history}>
      <Button repeats className={styles.undo} disabled={undo === undefined} onClick={() => step('undo')}>
        <span>
          Undo <span className={styles.what}>{undo}</span>
        </span>
      </Button>
      <IconButton
        repeats
        label={`Redo ${redo ?? ''}`.trim()}
        disabled={redo === undefined}
        onClick={() => step('redo')}
      >
        <Redo2 size={18} />
      </IconButton>
    </div>
  );
});
