import type { ReactElement } from 'react';
import { SideRoll } from '~/components/action/ActionPanel';
import type { DiceBoxes } from '~/components/action/DiceInput';
import { DiceInput } from '~/components/action/DiceInput';
import type { RollPlan } from '~/rules/common/rolls/checks';

type Props = { plan: RollPlan; dice: DiceBoxes; keyOf?: (key: string) => string; of?: string };

/** The dice that follow an attack roll, each with a box that takes just the dice named beside it. */
export function AttackDice({
  plan: { damage, moreDice = [] },
  dice,
  keyOf = (key) => key,
  of = '',
}: Props): ReactElement[] {
  const all = damage
    ? [{ key: 'damage', box: 'Damage dice', words: 'Damage', formula: damage }, ...moreDice]
    : [];
  return all.map(({ key, box, words, formula }) => (
    <SideRoll
      key={key}
      box={
        <DiceInput
          label={box + of}
          placeholder={formula === 'd20' ? 'Your d20' : 'Dice total'}
          {...dice.box(keyOf(key))}
        />
      }
    >
      {words} <b>{formula}</b>
    </SideRoll>
  ));
}
