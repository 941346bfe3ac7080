import { isEqual } from 'es-toolkit';
import type { ParsedImport } from '~/formats/import/parsed-import';
import { characterFromFoe, foeFrom } from '~/formats/packs/foes';
import { packNameLack } from '~/formats/packs/shelf';
import { nameOf } from '~/rules/character';
import { splitNumber } from '~/rules/clones';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { EVERYONE } from '~/rules/encounter/schema';
import type { FoeDefinition, FoeEntry, Pack } from '~/schema/library';
import { readable } from '~/schema/migrate';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newCreationStamp, newId } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { typing } from '~/store/engine/typing';
import { enter, runningFight } from './encounters';
import { entriesIn, newEntry } from './library';
import { type Band, MOST_AT_ONCE, type Placement, stageNpcs } from './npcs';

// A prepared encounter is a pack of the library, so backups and pack files carry it, and no table or link sees it.

const storedPack = async (draft: Draft, id: string): Promise<Pack> =>
  (await draft.get('packs', id)) ?? refuse('That encounter is no longer here.');

const foesIn = async (draft: Draft, packId: string): Promise<FoeEntry[]> =>
  (await entriesIn(draft, packId)).filter((entry) => entry.kind === 'foe');

/** Names the encounter `id`, or without one a new encounter. Resolves to its id. */
export async function nameEncounter(typed: string, id?: string): Promise<string | undefined> {
  const name = typed.trim();
  const work = async (draft: Draft): Promise<string> => {
    const blank = { format: FORMAT, id: newId(), description: '', encounter: true } as const;
    const pack = { ...(id ? await storedPack(draft, id) : blank), name };
    const lack = packNameLack(pack, readable('packs', await draft.all('packs')));
    if (lack)
      refuse(
        name
          ? `The library already has an encounter or a pack called ${name}.`
          : 'Give the encounter a name.',
      );
    draft.put('packs', pack);
    return pack.id;
  };
  return (await change(work, { label: id ? 'renaming the encounter' : `preparing ${name}` }))?.value;
}

export const setEncounterNotes = (id: string, description: string): Promise<unknown> =>
  change(async (draft) => draft.put('packs', { ...(await storedPack(draft, id)), description }), {
    label: 'the encounter’s notes',
    ...typing(`${id} notes`),
  });

/** `make` may refuse. More of a foe that the encounter has already raise its count. */
export const prepareFoes = (packId: string, make: () => FoeDefinition[]): Promise<unknown> =>
  change(
    async (draft) => {
      await storedPack(draft, packId);
      const foes = make();
      if (foes.length === 0) refuse('There is no character or foe in that.');
      const entries = new Map((await foesIn(draft, packId)).map((entry) => [entry.id, entry]));
      for (const { count = 1, hidden = false, ...foe } of foes) {
        const same = [...entries.values()].find(
          ({ definition: { count: _, hidden: theirs = false, ...other } }) =>
            theirs === hidden && isEqual(other, foe),
        );
        const total = count + (same ? (same.definition.count ?? 1) : 0);
        if (total > MOST_AT_ONCE) refuse(`An encounter can have at most ${MOST_AT_ONCE} of one foe.`);
        const item = { kind: 'foe', definition: { ...foe, count: total, hidden } } as const;
        const entry = { ...(same ?? newEntry(item, packId)), ...item };
        entries.set(entry.id, entry);
        draft.put('library', entry);
      }
    },
    { label: 'adding to the encounter' },
  );

/** Every character and foe that was pasted or picked. "Troll 1" and "Troll 2" are two of "Troll". */
export const foesAmong = (imports: ParsedImport[]): FoeDefinition[] =>
  imports.flatMap(({ contents: { characters, library } }) => [
    ...characters.map((one) => foeFrom({ ...one, name: splitNumber(one.name)[0] })),
    ...library.flatMap((entry) => (entry.kind === 'foe' ? entry.definition : [])),
  ]);

export const reviseFoe = (
  { id, definition }: FoeEntry,
  part: Pick<FoeDefinition, 'count' | 'hidden'>,
): Promise<unknown> =>
  change(
    async (draft) => {
      const entry = await draft.get('library', id);
      if (entry?.kind !== 'foe') refuse('That foe is no longer here.');
      draft.put('library', { ...entry, definition: { ...entry.definition, ...part } });
    },
    { label: `preparing ${nameOf(definition)}`, ...(part.count && typing(`${id} count`)) },
  );

const bandOf = ({ definition: { count, hidden, ...foe } }: FoeEntry): Band => ({
  make: (rulings) => characterFromFoe(foe, newCreationStamp(), rulings),
  count,
  hidden,
});

/** Makes fresh foes, who join the table's fight, or else start one with the characters `againstIds`. */
export const playEncounter = (pack: Pack, placement: Placement, againstIds: string[]): Promise<unknown> =>
  change(
    async (draft) => {
      const tableId = placement.groupId ?? EVERYONE;
      const bands = (await foesIn(draft, pack.id)).map(bandOf);
      if (bands.length === 0) refuse(`${nameOf(pack)} has no foes yet.`);
      const others = (await runningFight(draft, tableId)) ? [] : await readAll(draft, againstIds);
      const fight = await enter(draft, tableId, [...others, ...(await stageNpcs(draft, bands, placement))]);
      draft.put('encounters', { ...fight, packIds: [...new Set(fight.packIds).add(pack.id)] });
    },
    { label: `starting ${nameOf(pack)}` },
  );
