import { memo, type ReactElement } from 'react';
import { StateRow } from '~/components/StateRow';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { type ConditionKind, isDown } from '~/rules/common/conditions';
import type { ListedEffect } from '~/rules/common/effects';
import { chance, percent } from '~/rules/common/odds';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Held } from './Held';
import { PowerRow } from './PickList';
import { usePickedId } from './useSelection';

/** These have rows of their own, with buttons. */
const SHOWN_ELSEWHERE: ConditionKind[] = ['crippled', 'cripplingCheckDue'];

const EffectRow = memo(function EffectRow({
  characterId,
  id,
  name,
  does,
  ends,
}: ListedEffect & { characterId: string }): ReactElement {
  return (
    <StateRow name={name} colour={id === null ? 'strain' : 'warning'} details={[does, ends]}>
      {id !== null && (
        <Button aria-label={`End ${name}`} onClick={() => dispatch(characterId, { type: 'endEffect', id })}>
          End
        </Button>
      )}
    </StateRow>
  );
});

/** Everything that holds for a character now, what needs attention first. */
export function States({ character }: { character: Character }): ReactElement {
  const rules = rulesOf(character);
  const { Troubles } = screensOf(character);
  const [pickedKey, pickKey] = usePickedId(character, 'due');
  const held = rules.holding(character);
  const conditions = rules
    .conditions(character)
    .filter((one) => !isDown(one) && !SHOWN_ELSEWHERE.includes(one.kind));
  const effects = rules.effects(character).filter(({ power }) => power === null || !held.includes(power));
  return (
    <>
      {rules.dueRolls(character).map(({ key, name, odds }) => (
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
      ))}
      <Held character={character} />
      {conditions.map(({ kind, label, detail }) => (
        <StateRow key={kind} name={label} colour="danger" details={[detail]} />
      ))}
      <Troubles character={character} />
      {effects.map((effect, i) => (
        <EffectRow key={effect.id ?? i} characterId={character.id} {...effect} />
      ))}
    </>
  );
}
