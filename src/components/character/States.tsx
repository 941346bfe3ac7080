import { memo, type ReactElement } from 'react';
import { StateRow } from '~/components/meters/StateRow';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { isDown } from '~/rules/common/effects/conditions';
import type { ListedEffect } from '~/rules/common/effects/effects';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { HeldPowers } from './HeldPowers';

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

/** Everything that holds for a character now. */
export function States({ character }: { character: Character }): ReactElement {
  const rules = rulesOf(character);
  const { Troubles } = screensOf(character);
  const held = rules.holding(character);
  // A crippled ability has a row of its own, with buttons.
  const conditions = rules.conditions(character).filter((one) => !isDown(one) && one.kind !== 'crippled');
  const effects = rules.effects(character).filter(({ power }) => power === null || !held.includes(power));
  return (
    <>
      <HeldPowers character={character} />
      {conditions.map(({ label, detail }) => (
        <StateRow key={label} name={label} colour="danger" details={[detail]} />
      ))}
      <Troubles character={character} />
      {effects.map((effect, i) => (
        <EffectRow key={effect.id ?? i} characterId={character.id} {...effect} />
      ))}
    </>
  );
}
