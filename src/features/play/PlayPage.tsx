import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/open-character';
import { ClockFace } from './ClockFace';
import { D20Clock, D20Play } from './d20/D20Play';
import { GurpsClock, GurpsPlay } from './gurps/GurpsPlay';

export function PlayPage(): ReactElement {
  const character = useOpenCharacter();
  return character.system === 'd20' ? <D20Play character={character} /> : <GurpsPlay character={character} />;
}

export function PlayClock(): ReactElement {
  const character = useOpenCharacter();
  return (
    <>
      <ClockFace />
      {character.system === 'd20' ? <D20Clock character={character} /> : <GurpsClock character={character} />}
    </>
  );
}
