import { copiesOf } from '~/formats/packs/copies';
import { shelfOf } from '~/formats/packs/shelf';
import { updatesFor } from '~/formats/packs/updates';
import type { Character } from '~/rules/character';
import { readable } from '~/schema/migrate';
import { transact } from '~/storage/db';
import { load } from '~/store/engine/load';
import { isCharacter, useStore } from '~/store/store';

/** A library of up to so many entries takes no time to read. */
const SMALL_LIBRARY = 200;

async function needsLibrary(character: Character): Promise<boolean> {
  const ids = copiesOf(character).flatMap(({ origin }) => origin?.entryId ?? []);
  const [first, sources] = await transact('r', ({ library }) =>
    Promise.all([library.limit(SMALL_LIBRARY + 1).primaryKeys(), library.bulkGet(ids)]),
  );
  return (
    first.length <= SMALL_LIBRARY ||
    updatesFor(character, shelfOf([], readable('library', sources))).length > 0
  );
}

/** A large library is read only if it has changes to offer this character. Otherwise it waits for a dialog that needs it. */
export async function loadSheet(id: string): Promise<void> {
  await load({ characters: [id], lists: ['groups', 'packs'] });
  const { characters, lists } = useStore.getState();
  const character = characters.get(id);
  if (!lists.library && isCharacter(character) && (await needsLibrary(character)))
    await load({ lists: ['library'] });
}
