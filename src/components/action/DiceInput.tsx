import { Dices } from 'lucide-react';
import { memo, type ReactElement, useId } from 'react';
import type { TypedDice } from '~/rules/common/dice/dice';
import { NumberInput, parseWhole } from '~/ui/NumberInput';
import { useKeptState } from '~/ui/useKeptState';
import { useStable } from '~/ui/useStable';
import styles from './DiceInput.module.css';

/** Text that is no number becomes NaN, which the rules refuse: a slip must not roll the app's dice instead. */
export const typedTotal = (text: string): number | undefined =>
  text.trim() === '' ? undefined : (parseWhole(text) ?? Number.NaN);

/** Enter submits the form whose id is `form`. */
type Props = {
  label: string;
  placeholder?: string;
  text: string;
  form?: string;
  onText: (text: string) => void;
};

const DICE = <Dices size={16} />;

const Box = memo(function Box({ label, ...bound }: Props): ReactElement {
  return (
    <span className={styles.box}>
      {DICE}
      <NumberInput aria-label={label} placeholder={label} enterKeyHint="go" {...bound} />
    </span>
  );
});

/** Where the total of real dice is typed. Only the main roll's box may be labelled "Your dice…". */
export function DiceInput(props: Props): ReactElement {
  return <Box {...props} onText={useStable(props.onText)} />;
}

export type DiceBoxes = {
  typed: TypedDice;
  /** The id of the ActionForm that uses them. */
  form: string;
  /** The props of one roll's DiceInput. */
  box: (roll: string) => Omit<Props, 'label'>;
  /** Call once the dice have been used. */
  clear: () => void;
};

/** What is typed lasts until it is used, under `key`. */
export function useTypedDice(key: string): DiceBoxes {
  const form = useId();
  const [texts, setTexts, forget] = useKeptState<Record<string, string>>(`dice ${key}`, {}, 'evening');
  return {
    typed: Object.fromEntries(Object.entries(texts).map(([roll, text]) => [roll, typedTotal(text)])),
    form,
    box: (roll) => ({
      form,
      text: texts[roll] ?? '',
      onText: (text) => setTexts((all) => ({ ...all, [roll]: text })),
    }),
    clear() {
      if (Object.keys(texts).length > 0) forget();
    },
  };
}
