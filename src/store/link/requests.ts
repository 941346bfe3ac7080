import { isPlainObject, mapValues } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { type Command, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice/dice';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { type Face, mayRequest, type Request } from '~/schema/link';
import { readable } from '~/schema/migrate';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';

let lastOrder = 0;

const NAMING_FIELDS: unknown[] = ['from', 'source', 'subject', 'target'];

/** A hit or an effect says whom it came from, and nothing of a hidden fighter may leave the GM's device. */
async function withoutHiddenNames(draft: Draft, command: Command): Promise<Command> {
  const encounters = readable('encounters', await draft.tables.encounters.toArray());
  const hidden = encounters.flatMap(({ fighters }) => fighters.filter((fighter) => fighter.hidden));
  const cards = await draft.tables.cards.bulkGet(hidden.map(({ id }) => id));
  const names = cards.flatMap((card) => (card ? nameOf(card) : []));
  const hide = (value: unknown, field?: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => hide(item));
    if (isPlainObject(value)) return mapValues(value, hide);
    return NAMING_FIELDS.includes(field) && names.includes(value as string) ? 'someone unseen' : value;
  };
  return hide(command) as Command;
}

/** Leaves a command waiting for a linked character's own device, and tries it on the view for its report. */
export async function stageRequest(
  draft: Draft,
  view: Character,
  asked: Command,
  roller: Roller,
): Promise<Outcome<Character>> {
  if (!mayRequest(asked)) refuse(`Only ${nameOf(view)}’s player can do that, on their own tablet.`);
  const command = await withoutHiddenNames(draft, asked);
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
  draft.put('linkRequests', request);
  draft.title ??= title;
  return outcome;
}
