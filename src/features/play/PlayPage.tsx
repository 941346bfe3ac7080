import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/panels/open-character';
import type { System } from '~/rules/character';
import { deferred } from '~/ui/deferred';

// Each system's play page is its own download, so a player loads only the one in use.
const d20 = () => import('./d20/D20Play');
const gurps = () => import('./gurps/GurpsPlay');

const D20Play = deferred(async () => (await d20()).D20Play);
const D20Clock = deferred(async () => (await d20()).D20Clock);
const GurpsPlay = deferred(async () => (await gurps()).GurpsPlay);
const GurpsClock = deferred(async () => (await gurps()).GurpsClock);

const PARTS = { d20: [D20Play, D20Clock], gurps: [GurpsPlay, GurpsClock] };

export const preloadPlay = (system: System): Promise<unknown> =>
  Promise.all(PARTS[system].map((part) => part.preload()));

export function PlayPage(): ReactElement {
  const character = useOpenCharacter();
  return character.system === 'd20' ? <D20Play character={character} /> : <GurpsPlay character={character} />;
}

export function PlayClock(): ReactElement {
  const character = useOpenCharacter();
  return character.system === 'd20' ? (
    <D20Clock character={character} />
  ) : (
    <GurpsClock character={character} />
  );
}
