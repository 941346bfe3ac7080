import { isPlainObject, mapValues } from 'es-toolkit';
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

const NAMING_FIELDS: unknown[] = ['from', 'source', 'subject', 'target'];

/** The commands that can name someone. */
const NAMING: Command['type'][] = ['land', 'landed', 'addEffect', 'damage', 'heal', 'roll'];

/** A hit or an effect says whom it came from, and nothing of a hidden NPC may leave the GM's device. */
async function withoutHiddenNames(draft: Draft, command: Command): Promise<Command> {
  if (!NAMING.includes(command.type)) return command;
  const fighters = readable('encounters', await draft.all('encounters')).flatMap((one) => one.fighters);
  const ids = new Set(fighters.flatMap(({ id, hidden }) => (hidden ? id : [])));
  const cards = await draft.tables.cards.toArray();
  const names = cards.filter(({ id, hidden }) => hidden || ids.has(id)).map(nameOf);
  const hide = (value: unknown, field?: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => hide(item));
    if (isPlainObject(value)) return mapValues(value, hide);
    return NAMING_FIELDS.includes(field) && names.includes(value as string) ? 'someone unseen' : value;
  };
  return hide(command) as Command;
}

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
  if (command.type !== 'landed') return withoutHiddenNames(draft, command);
  const results = command.results.map(({ rolls: _, ...result }) => result);
  return withoutHiddenNames(draft, { ...command, results });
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
