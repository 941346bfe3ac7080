import { playable } from '~/rules/common/character';
import { type Outcome, report } from '~/rules/common/report';
import { callForRolls, EACH_TURN } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** The turn's rolls fall due, and the shock taken so far will end with it. */
export function startTurn(before: GurpsCharacter): Outcome<GurpsCharacter> {
  const character = playable(before);
  character.play.newShock = 0;
  callForRolls(character, EACH_TURN);
  return { character, report: report('time', 'Turn begins') };
}

export function endTurn(before: GurpsCharacter): Outcome<GurpsCharacter> {
  const { shock, newShock } = before.play;
  const character = { ...before, play: { ...before.play, shock: newShock } };
  const events =
    shock > 0 && newShock === 0 ? [happening(character, 'The shock wears off.', 'recovered')] : [];
  return { character, report: report('time', 'Turn ends', { events }) };
}
