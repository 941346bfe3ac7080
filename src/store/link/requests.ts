import { hiddenAmong, withoutNames } from '~/link/hidden-names';
import { type Character, nameOf } from '~/rules/character';
import { type Command, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice/dice';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import type { PassTurn } from '~/rules/encounter/commands';
import { isUntied } from '~/rules/encounter/handlers';
import { type Face, mayRequest, type Request } from '~/schema/link';
import { readable } from '~/schema/migrate';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { waitingIn } from './expected';

let lastOrder = 0;

/** The places that a turn goes between could be a hidden fighter's, so a tablet gets only those that its effects need. */
function withNeededPlaces({ play: { effects } }: Character, turn: PassTurn): PassTurn {
  const from = turn.endsOwn || effects.some(isUntied) ? turn.from : null;
  if (turn.startsOwn || turn.to === null) return { ...turn, from };
  const { to } = turn;
  const passed = [from, ...effects.map((effect) => effect.turn)].flatMap((place) =>
    place !== null && place <= to ? place : [],
  );
  return { ...turn, from, to: passed.length > 0 ? Math.max(...passed) : null };
}

/** Leaves out what the player has no need to know. A target's own roll would give its numbers away. */
async function fitToSend(draft: Draft, view: Character, command: Command): Promise<Command> {
  if (command.type === 'passTurn') return withNeededPlaces(view, command);
  if (command.type === 'passTime') return command;
  const encounters = readable('encounters', await draft.all('encounters'));
  const hidden = hiddenAmong(await draft.tables.cards.toArray(), encounters);
  if (command.type !== 'landed') return withoutNames(command, hidden);
  const results = command.results.map(({ rolls: _, ...result }) => result);
  return withoutNames({ ...command, results }, hidden);
}

/** Leaves a command waiting for a linked character's own device, and tries it on the view for its report. */
export async function stageRequest(
  draft: Draft,
  view: Character,
  asked: Command,
  roller: Roller,
): Promise<Outcome<Character>> {
  if (!mayRequest(asked)) refuse(`Only ${nameOf(view)}’s player can do that, on their own tablet.`);
  const command = await fitToSend(draft, view, asked);
  const faces: Face[] = [];
  const recording: Roller = (sides) => {
    const face = roller(sides);
    faces.push([sides, face]);
    return face;
  };
  const outcome = runCommand(view, command, { roller: recording, now: draft.now });
  const { title } = outcome.report;
  lastOrder = Math.max(lastOrder + 1, draft.now);
  const request: Request = { id: newId(), order: lastOrder, characterId: view.id, title, command, faces };
  const waiting = await waitingIn(draft);
  waiting.set(view.id, [...(waiting.get(view.id) ?? []), { ...request, requestId: request.id }]);
  draft.put('linkRequests', request);
  draft.title ??= title;
  return outcome;
}
