// The GM's device keeps each linked character as it last was, for when a tablet is lost.
import { sortBy } from 'es-toolkit';
import { useMemo } from 'react';
import { deviceOf, inboxKey, received } from '~/link/inbox';
import type { Character } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { type LastCopy, slotOf } from '~/schema/link';
import { readable } from '~/schema/migrate';
import type { Key } from '~/storage/db';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { readAll } from '~/store/engine/read-or-skip';
import { useList } from '~/store/hooks';
import { readLink } from './read';

export const characterIn = memoizeByObject(
  ({ character }: LastCopy): Character | undefined => readable('characters', [character])[0],
);

/** Called before the characters go. A copy has the id that its own device knew it by, and what was waiting for it. */
export async function keepLastCopies(draft: Draft, ids: readonly Key[]): Promise<void> {
  const link = await readLink(draft, 'gm');
  if (!link) return;
  for (const character of await readAll(draft, ids as string[])) {
    const { id } = character;
    const [peer = '', name] = [deviceOf(link, id)?.key, `sheet-${slotOf(id)}` as const];
    const row = await draft.tables.linkInbox.get(inboxKey(peer, name));
    const ownId = received(row ? [row] : [], peer, name)?.character.id;
    draft.put('linkCopies', { id, at: draft.now, character: { ...character, id: ownId } });
  }
}

/** Removes the copies of a character who is at the table again. Resolves to the ids that it had there. */
export async function dropCopiesOf(draft: Draft, ownId: unknown): Promise<string[]> {
  const copies = await draft.tables.linkCopies.toArray();
  const ids = copies.flatMap((copy) => (characterIn(copy)?.id === ownId ? copy.id : []));
  for (const id of ids) draft.remove('linkCopies', id);
  return ids;
}

export const deleteLastCopy = (id: string, name: string): Promise<unknown> =>
  change((draft) => draft.remove('linkCopies', id), { label: `deleting the last copy of ${name}` });

type ReadCopy = LastCopy & { character: Character };

/** Newest first. */
export function useLastCopies(): ReadCopy[] {
  const copies = useList('linkCopies');
  return useMemo(
    () =>
      sortBy(copies, [({ at }) => -at]).flatMap((copy) => {
        const character = characterIn(copy);
        return character ? { ...copy, character } : [];
      }),
    [copies],
  );
}
