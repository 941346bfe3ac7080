import type { Choices } from '~/formats/import/choices';
import { merge } from '~/formats/merge';
import { copiesOf, sameRow, withCopy } from '~/formats/packs/copies';
import { foeFrom } from '~/formats/packs/foes';
import { itemKey, packNamed } from '~/formats/packs/pack';
import { packNameLack, type Shelf, shelfOf } from '~/formats/packs/shelf';
import { type Copy, originOf } from '~/formats/packs/system-rows';
import { updatesFor, withOrigin, withUpdate } from '~/formats/packs/updates';
import type { Character, System } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import type { FoeEntry, Item, LibraryEntry, Pack } from '~/schema/library';
import { readable } from '~/schema/migrate';
import { sourceIds } from '~/schema/source';
import { change, type Ref } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { useList } from '~/store/hooks';
import { edit } from './edit';

let latest: { packs: Pack[]; entries: LibraryEntry[]; shelf: Shelf } | undefined;

/** One shelf serves every component that asks, until the library changes. */
export function useShelf(): Shelf {
  const packs = useList('packs');
  const entries = useList('library');
  if (latest?.packs !== packs || latest.entries !== entries)
    latest = { packs, entries, shelf: shelfOf(packs, entries) };
  return latest.shelf;
}

/** Where rows saved from a sheet go. */
const OWN_PACK = packNamed('My library', 'Saved from characters’ sheets.');

export const entriesIn = async (draft: Draft, packId: string): Promise<LibraryEntry[]> =>
  readable(
    'library',
    await draft.tables.library.filter((entry) => (entry as LibraryEntry).packId === packId).toArray(),
  );

async function putEntry(draft: Draft, entry: LibraryEntry): Promise<void> {
  if (!(await draft.get('packs', entry.packId))) {
    draft.put('packs', entry.packId === OWN_PACK.id ? OWN_PACK : refuse('That pack is no longer here.'));
  }
  draft.put('library', entry);
}

export const newEntry = (item: Item, packId = OWN_PACK.id): LibraryEntry => ({
  ...item,
  format: FORMAT,
  id: newId(),
  packId,
});

/** An item as an entry of the player's own pack, in the place of its namesake there. */
async function ownEntry(draft: Draft, item: Item): Promise<LibraryEntry> {
  const old = (await entriesIn(draft, OWN_PACK.id)).find((entry) => itemKey(entry) === itemKey(item));
  return old ? { ...old, ...item } : newEntry(item);
}

export const packChoices = (packs: Pack[]): Pack[] =>
  packs.some(({ id }) => id === OWN_PACK.id) ? packs : [...packs, OWN_PACK];

/** Writes only what differs from `base`, so that what another tab has saved meanwhile stays. */
export const saveEntry = (entry: LibraryEntry, base: LibraryEntry): Promise<unknown> =>
  change(
    async (draft) => {
      const stored = await draft.get('library', entry.id);
      await putEntry(draft, stored ? merge(base, entry, stored) : entry);
    },
    { label: `saving ${entry.definition.name}` },
  );

export const deleteEntry = (entry: LibraryEntry): Promise<unknown> =>
  change((draft) => draft.remove('library', entry.id), { label: `deleting ${entry.definition.name}` });

export const savePack = (pack: Pack, base: Pack): Promise<unknown> =>
  change(
    async (draft) => {
      const packs = readable('packs', await draft.tables.packs.toArray());
      const merged = merge(base, pack, packs.find(({ id }) => id === pack.id) ?? base);
      const lack = packNameLack(merged, packs);
      draft.put('packs', lack ? refuse(`Not saved: it needs ${lack}.`) : merged);
    },
    { label: `saving ${pack.name}` },
  );

/** Characters keep their copies. */
export const deletePack = (pack: Pack): Promise<unknown> =>
  change(
    async (draft) => {
      for (const { id } of await entriesIn(draft, pack.id)) draft.remove('library', id);
      for (const id of sourceIds(pack.id, 'packs')) draft.remove('sources', id);
      draft.remove('packs', pack.id);
    },
    { label: `deleting ${pack.name}` },
  );

const revise = (
  ref: Ref<System>,
  title: string,
  revised: (character: Character) => Character,
): Promise<unknown> => edit(ref, title, (character) => Object.assign(character, revised(character)));

export const addFromLibrary = (
  ref: Ref<System>,
  entry: LibraryEntry,
  shelf: Shelf,
  skillId: string | null = null,
): Promise<unknown> =>
  revise(ref, `Added ${entry.definition.name}`, (character) =>
    withCopy(character, entry, shelf, newId, skillId),
  );

/** Makes a row of the same name into a copy of the entry. It keeps its level, its points and its place in play. */
export const replaceFromLibrary = (
  ref: Ref<System>,
  copy: Copy,
  entry: LibraryEntry,
  shelf: Shelf,
): Promise<unknown> =>
  revise(ref, `Took the library’s ${entry.definition.name}`, (character) =>
    withUpdate(character, { copy, entry }, shelf, newId),
  );

/** Takes or turns down the library's changes to some rows. Either way they are not offered again. */
export const answerUpdates = (
  ref: Ref<System>,
  rows: Copy[],
  shelf: Shelf,
  accept: boolean,
  choices: Choices,
): Promise<unknown> =>
  revise(ref, accept ? 'Took the library’s changes' : 'Declined the library’s changes', (stored) =>
    updatesFor(stored, shelf, choices)
      .filter(({ copy }) => rows.some((row) => sameRow(row, copy)))
      .reduce(
        (character, update) =>
          accept
            ? withUpdate(character, update, shelf, newId)
            : withOrigin(character, update.copy, originOf(update.entry)),
        stored,
      ),
  );

/** Writes a row over the entry that it came from or, if that is built in or gone, into the player's own pack. */
export const saveToLibrary = (ref: Ref<System>, row: Copy): Promise<unknown> =>
  change(
    async (draft) => {
      const before = await draft.character(ref.id, ref.system);
      const { origin, item } =
        copiesOf(before).find((copy) => sameRow(copy, row)) ?? refuse('That is no longer on the sheet.');
      const source = origin && (await draft.get('library', origin.entryId));
      const entry = source ? { ...source, ...item } : await ownEntry(draft, item);
      await putEntry(draft, entry);
      const character = withOrigin(before, row, originOf(entry));
      draft.record(before, {
        character,
        report: report('sheet', `Saved ${item.definition.name} to the library`),
      });
    },
    { label: `saving ${row.item.definition.name} to the library` },
  );

export const useFoes = (): FoeEntry[] => useList('library').filter((entry) => entry.kind === 'foe');

/** "Guard 3" is saved as "Guard". */
export const saveFoe = (characterId: string): Promise<unknown> =>
  change(
    async (draft) => {
      const character = await draft.character(characterId);
      const definition = foeFrom({ ...character, name: character.name.replace(/ \d+$/, '') });
      await putEntry(draft, await ownEntry(draft, { kind: 'foe', definition }));
    },
    { label: 'saving a foe to the library' },
  );
