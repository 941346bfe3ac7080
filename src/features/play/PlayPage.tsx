import { type ReactElement, useMemo } from 'react';
import { useOpenCharacter } from '~/panels/open-character';
import type { Character, System } from '~/rules/character';
import { deferred } from '~/ui/deferred';
import { useAfterPaint } from '~/ui/useAfterPaint';
import { ClockFace } from './ClockFace';
import { PLAY_CODE } from './code';

const { d20, gurps } = PLAY_CODE;

const D20Play = deferred(async () => (await d20()).D20Play);
const D20Clock = deferred(async () => (await d20()).D20Clock);
const GurpsPlay = deferred(async () => (await gurps()).GurpsPlay);
const GurpsClock = deferred(async () => (await gurps()).GurpsClock);

const PARTS = { d20: [D20Play, D20Clock], gurps: [GurpsPlay, GurpsClock] };

export const preloadPlay = (system: System): Promise<unknown> =>
  Promise.all(PARTS[system].map((part) => part.preload()));

/**
 * The meters' figures, the time and the result read the store themselves, and answer a tap at once.
 * Odds, forecast and warnings follow a frame later, so that working them out never delays that answer.
 */
function useFollowing(draw: (character: Character) => ReactElement): ReactElement {
  const character = useAfterPaint(useOpenCharacter());
  return useMemo(() => draw(character), [draw, character]);
}

const page = (character: Character): ReactElement =>
  character.system === 'd20' ? <D20Play character={character} /> : <GurpsPlay character={character} />;

const clock = (character: Character): ReactElement =>
  character.system === 'd20' ? <D20Clock character={character} /> : <GurpsClock character={character} />;

export const PlayPage = (): ReactElement => useFollowing(page);

export function PlayClock(): ReactElement {
  const buttons = useFollowing(clock);
  return (
    <>
      <ClockFace />
      {buttons}
    </>
  );
}
