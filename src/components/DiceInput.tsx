import { type ReactElement, useState } from 'react';
import type { TypedDice } from '~/rules/common/dice';
import type { RollName } from '~/rules/common/modifiers';
import { NumberInput, parseWhole } from '~/ui/NumberInput';

/** Text that is no number becomes NaN, which the rules refuse: a slip must not roll the app's dice instead. */
export const typedTotal = (text: string): number | undefined =>
  text.trim() === '' ? undefined : (parseWhole(text) ?? Number.NaN);

type Props = { label: string; placeholder?: string; text: string; onText: (text: string) => void };

/** Where the total of real dice is typed. Only the main roll's box may be labelled "Your dice…". */
export function DiceInput({ label, ...bound }: Props): ReactElement {
  return <NumberInput aria-label={label} placeholder={label} {...bound} />;
}

export type DiceBoxes = {
  typed: TypedDice;
  /** The props of one roll's DiceInput. */
  box: (roll: RollName) => Omit<Props, 'label'>;
  /** Call once the dice have been used. */
  clear: () => void;
};

export function useTypedDice(): DiceBoxes {
  const [texts, setTexts] = useState<Partial<Record<RollName, string>>>({});
  return {
    typed: Object.fromEntries(Object.entries(texts).map(([roll, text]) => [roll, typedTotal(text)])),
    box: (roll) => ({
      text: texts[roll] ?? '',
      onText: (text) => setTexts((all) => ({ ...all, [roll]: text })),
    }),
    clear() {
      if (Object.keys(texts).length > 0) setTexts({});
    },
  };
}
