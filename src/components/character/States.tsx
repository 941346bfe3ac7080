import type { ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { Held } from './Held';

/** Everything that holds for a character now, what needs attention first. */
export function States({ character }: { character: Character }): ReactElement {
  const { Troubles } = screensOf(character);
  return (
    <>
      <Held character={character} />
      {Troubles && <Troubles character={character} />}
    </>
  );
}
