import { playable } from '~/rules/common/character';
import { type Outcome, report } from '~/rules/common/report';
import { clockFace } from '~/rules/common/time/time';
import { callForRolls } from '~/rules/d20/body/due-rolls';
import type { D20Character } from '~/rules/d20/schema';

export function startTurn(before: D20Character): Outcome<D20Character> {
  const character = playable(before);
  callForRolls(character);
  return { character, report: report('time', 'Turn begins') };
}

/** Changes the day and hour that the character shows, and passes no time. */
export function setClock(before: D20Character, clock: number): Outcome<D20Character> {
  const character = playable(before);
  const { play } = character;
  for (const held of [...play.maintained, ...(play.undecided?.before.maintained ?? [])]) {
    held.since = Math.max(0, Math.min(clock, held.since + clock - play.clock));
  }
  play.clock = clock;
  return { character, report: report('time', `Set the clock to ${clockFace(clock)}`) };
}
