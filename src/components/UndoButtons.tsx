import { Redo2 } from 'lucide-react';
import { createContext, memo, type ReactElement, use } from 'react';
import { isCharacter, useStore } from '~/store/store';
import { Button, IconButton } from '~/ui/Button';
import styles from './Page.module.css';

/** The shell provides it. A first visit has nothing to undo, and is spared loading the rules. */
export const StepHistory = createContext<(direction: 'undo' | 'redo') => unknown>(() => {});

/** The name of the newest step on a stack: "Force Ward" or, with `saysWhose`, "Force Ward (Bryn)". */
const useStepName = (stack: 'done' | 'undone', saysWhose = false): string | undefined =>
  useStore(({ history, characters }) => {
    const { label, characterId = '' } = history[stack].at(-1) ?? {};
    const who = characters.get(characterId);
    return saysWhose && isCharacter(who) ? `${label} (${who.name})` : label;
  });

export const UndoButtons = memo(function UndoButtons({ saysWhose }: { saysWhose?: boolean }): ReactElement {
  return <Buttons undo={useStepName('done', saysWhose)} redo={useStepName('undone', saysWhose)} />;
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
