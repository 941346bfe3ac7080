import type { ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { useSelection } from './useSelection';

/** The action panel, open at what was picked or else at the first power. */
export function PickedPanel({ character }: { character: Character }): ReactElement {
  const { picked } = useSelection(character);
  const { powerGroups, PowerPanel } = screensOf(character);
  const powers = powerGroups(character).flatMap((group) => group.powers);
  const power = powers.find(({ id }) => id === picked?.id) ?? powers[0];
  // The key drops dice that were typed for something else.
  if (power) return <PowerPanel key={power.id} character={character} powerId={power.id} />;
  return <p className="muted">Odds and cost show here before you activate anything.</p>;
}
