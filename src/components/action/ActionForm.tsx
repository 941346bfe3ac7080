import type { ReactElement, ReactNode, SyntheticEvent } from 'react';
import { Button } from '~/ui/Button';
import styles from './ActionPanel.module.css';
import type { DiceBoxes } from './DiceInput';

type Props = {
  /** Of the button. */
  label: string;
  dice?: DiceBoxes;
  /** For a form with no dice, whose boxes name it themselves. */
  id?: string;
  /** It cannot be done now. The button looks off, and a tap on it says why. */
  refused?: boolean;
  /** Resolves to something once it is saved. */
  onAct: () => Promise<unknown>;
  /** What stands before the button, usually a DiceInput. */
  children?: ReactNode;
};

/** The button that acts. Enter in any of its dice boxes presses it. */
export function ActionForm({ label, dice, id = dice?.form, refused, onAct, children }: Props): ReactElement {
  // Enter clicks the button too. A submit would first have the browser's autofill read the whole form.
  const act = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (await onAct()) dice?.clear();
  };
  return (
    <form id={id} className={styles.form}>
      {!refused && children}
      <Button
        type="submit"
        look={refused ? 'quiet' : 'primary'}
        large
        data-refused={refused || undefined}
        onClick={act}
      >
        {label}
        {refused && <small> not possible now</small>}
      </Button>
    </form>
  );
}
