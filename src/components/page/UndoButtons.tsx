import { Redo2 } from 'lucide-react';
import { createContext, memo, type ReactElement, use } from 'react';
import { isCharacter, useStore } from '~/store/store';
import { Button, IconButton } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { presence } from '~/ui/presence';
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

/** One Undo at a time: a dialog with its own takes over from the page's. */
const IN_DIALOGS = presence();

export function DialogUndoButtons(): ReactElement {
  IN_DIALOGS.useAnnounce();
  return <Buttons saysWhose />;
}

export function UndoButtons({ saysWhose }: { saysWhose?: boolean }): ReactElement {
  return <Buttons saysWhose={saysWhose} replaced={IN_DIALOGS.useIsAny()} />;
}

type Props = { saysWhose?: boolean; replaced?: boolean };

const REDO_ICON = <Redo2 size={18} />;

const Buttons = memo(function Buttons({ saysWhose, replaced }: Props): ReactElement {
  const step = use(StepHistory);
  const [undo, redo] = [useStepName('done', saysWhose), useStepName('undone', saysWhose)];
  return (
    <div className={classes(styles.history, replaced && styles.replaced)}>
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
        {REDO_ICON}
      </IconButton>
    </div>
  );
});
