import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { Result } from '~/components/report/Result';
import type { Character } from '~/rules/character';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import type { DueRoll } from '~/rules/common/rolls/checks';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { useSelection } from './useSelection';

/** A roll that the rules call for: rolled, typed or waved away. */
export function DuePanel({ character, due }: { character: Character; due: DueRoll }): ReactElement {
  const { pick } = useSelection(character);
  const dice = useTypedDice();
  const { key } = due;
  const onRoll = (): Promise<unknown> => {
    // The panel may have opened by itself. Picked, it stays to show how the roll fell.
    pick({ kind: 'due', id: key });
    return dispatch(character.id, { type: 'rollDue', key, dice: dice.typed });
  };
  const waveAway = async (): Promise<void> => {
    if (await dispatch(character.id, { type: 'waveAway', key })) pick(null);
  };
  return (
    <ActionPanel
      title={due.name}
      figure={percent(chance(due.odds))}
      caption={`to succeed on ${diceName(due.dice)}`}
      outcome={<Result characterId={character.id} />}
      footer={
        <ActionForm label="Roll" dice={dice} onAct={onRoll}>
          <DiceInput label="Your dice" {...dice.box('main')} />
        </ActionForm>
      }
    >
      <p>{due.detail}</p>
      <Button onClick={waveAway}>Wave it away</Button>
    </ActionPanel>
  );
}
