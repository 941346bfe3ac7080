import type { ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { chance, percent } from '~/rules/common/dice/odds';
import { rulesOf } from '~/rules/systems';
import { PowerRow } from './PickList';
import { usePickedId } from './useSelection';

/** The rolls that the rules are calling for. Each opens in the action panel. */
export function DueRolls({ character }: { character: Character }): ReactElement[] {
  const [pickedKey, pickKey] = usePickedId(character, 'due');
  return rulesOf(character)
    .dueRolls(character)
    .map(({ key, name, odds }) => (
      <PowerRow
        key={key}
        id={key}
        name={name}
        detail="This roll is due"
        tag={percent(chance(odds))}
        colour="danger"
        urgent
        picked={key === pickedKey}
        onPick={pickKey}
      />
    ));
}
