import { isEqual, union } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { type Command, checkCommand, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice/dice';
import { unlessRefused } from '~/rules/common/refusal';
import {
  type Incoming,
  type Instruction,
  type Link,
  linkedId,
  type PlayChange,
  type Request,
} from '~/schema/link';
import { readable } from '~/schema/migrate';
import { admitted, received } from './inbox';
import { instruct, replaying } from './instructions';

/** What a tablet has yet to do to a character: a request, or the taking back of what one changed. */
export type Waiting = Pick<Instruction, 'requestId' | 'title' | 'faces'> & { characterId: string } & (
    | { command: Command }
    | { command: null; change: PlayChange }
  );

/** What waits for each linked character, oldest first, by the character's id. */
export function waitingAt(
  link: Link | undefined,
  requests: readonly Request[],
  inbox: readonly Incoming[],
): Map<string, Waiting[]> {
  const all = new Map<string, Waiting[]>();
  for (const device of link?.role === 'gm' ? admitted(link) : []) {
    const { outbox } = instruct(device, requests, inbox).device;
    for (const { requestId, slot, title, command, faces } of outbox) {
      const change = received(inbox, device.key, `play-${slot}`)?.done?.find(({ id }) => id === requestId);
      const characterId = linkedId(device.key, slot);
      const [list, common] = [all.get(characterId) ?? [], { requestId, characterId, title, faces }];
      // The tablet does not do again what is in effect, or take back what is not.
      if (command && !change) list.push({ ...common, command: command as Command });
      else if (!command && change) list.push({ ...common, command: null, change });
      all.set(characterId, list);
    }
  }
  return all;
}

export function playChange({ play: old }: Character, { play }: Character): PlayChange {
  const [before, after]: Record<string, unknown>[] = [old, play];
  const changed = union(Object.keys(old), Object.keys(play)).filter(
    (field) => !isEqual(before?.[field], after?.[field]),
  );
  const part = (from: Record<string, unknown> = {}): Record<string, unknown> =>
    Object.fromEntries(changed.map((field) => [field, from[field]]));
  return { before: part(before), after: part(after) };
}

/** As the tablet's own undo stack does it: only while the fields are as the request left them. */
function takenBack(character: Character, { before, after }: PlayChange): Character | undefined {
  const play: Record<string, unknown> = { ...character.play };
  for (const field of union(Object.keys(before), Object.keys(after))) {
    if (!isEqual(play[field], after[field])) return undefined;
    play[field] = before[field];
  }
  return readable('characters', [{ ...character, play }])[0];
}

/** For a die that the GM's device did not throw. A preview and the action after it must agree, so it is never random. */
const middling: Roller = (sides) => Math.ceil(sides / 2);

function after(character: Character, waiting: Waiting): Character {
  if (!waiting.command) return takenBack(character, waiting.change) ?? character;
  const context = { roller: replaying(waiting.faces, middling), now: character.updatedAt };
  const run = (): Character =>
    runCommand(character, checkCommand(character, waiting.command), context).character;
  return unlessRefused(run) ?? character;
}

/** A linked character as it will be once its tablet has done what waits. */
export const afterWaiting = (view: Character, waiting: readonly Waiting[] = []): Character =>
  waiting.reduce(after, view);
