import { type Character, nameOf, type Rulings } from '~/rules/character';
import { freeNames, numberedNames } from '~/rules/clones';
import { report } from '~/rules/common/report';
import { counted, sameName } from '~/rules/common/words';
import { EVERYONE } from '~/rules/encounter/schema';
import { rulesOf } from '~/rules/systems';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { enter, runningFight } from './encounters';
import { moveToBin } from './roster';

async function takenNames(draft: Draft, exceptIds: string[] = []): Promise<string[]> {
  const cards = await draft.tables.cards.toArray();
  return cards
    .filter(({ id, binnedAt }) => binnedAt === null && !exceptIds.includes(id))
    .map(({ name }) => name);
}

function addCopies(draft: Draft, model: Character, names: string[], title: string): Character[] {
  return names.map((name) => {
    const paused = rulesOf(model).pause(model);
    const character: Character = {
      ...paused,
      id: newId(),
      name,
      role: 'npc',
      createdAt: draft.now,
      copiedAt: null,
    };
    draft.record(null, { character, report: report('data', title) });
    return character;
  });
}

/** Makes a rested NPC who plays by these rulings. */
export type MakeNpc = (rulings: Rulings) => Character;

/** The group that the table shows, if any, and its time. */
export type Placement = { groupId: string | null; clock: number };

export const MOST_AT_ONCE = 100;

/** So many of one NPC. */
export type Band = { make: MakeNpc; count?: number; hidden?: boolean };

/** Makes the NPCs of some bands, numbered where there are several of a name. */
export async function stageNpcs(
  draft: Draft,
  bands: Band[],
  { groupId, clock }: Placement,
): Promise<Character[]> {
  const group = groupId === null ? undefined : await draft.get('groups', groupId);
  const { rulings } = group ?? (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
  const taken = await takenNames(draft);
  return bands.flatMap(({ make, count = 1, hidden }) => {
    const model = make(rulings);
    const names = freeNames(nameOf(model), count, taken);
    taken.push(...names);
    const placed = { ...rulesOf(model).setClock(model, clock).character, groupId };
    return addCopies(draft, { ...placed, hidden: hidden ?? model.hidden ?? false }, names, 'Created');
  });
}

async function joinAnyFight(draft: Draft, groupId: string | null, npcs: Character[]): Promise<void> {
  const fight = await runningFight(draft, groupId ?? EVERYONE);
  if (fight && npcs.length > 0) await enter(draft, fight.id, npcs);
}

/** If the table is in a fight, they join it. Resolves to their ids. */
export async function addNpcs(band: Band, placement: Placement): Promise<string[] | undefined> {
  const work = async (draft: Draft): Promise<string[]> => {
    const added = await stageNpcs(draft, [band], placement);
    await joinAnyFight(draft, placement.groupId, added);
    return added.map(({ id }) => id);
  };
  return (await change(work, { label: `adding ${counted(band.count ?? 1, 'NPC')}` }))?.value;
}

/** NPCs who were imported on the Table get a number if their name is taken, and join any fight that is going on there. */
export async function seatNewcomers(
  draft: Draft,
  groupId: string | null,
  newcomers: Character[],
): Promise<void> {
  const ids = newcomers.filter(({ role }) => role === 'npc').map(({ id }) => id);
  const taken = await takenNames(draft, ids);
  const npcs = (await readAll(draft, ids)).map((npc) => {
    const isTaken = taken.some((other) => sameName(other, npc.name));
    const [name = npc.name] = isTaken ? freeNames(npc.name, 1, taken) : [];
    taken.push(name);
    if (isTaken) draft.keep({ ...npc, name });
    return { ...npc, name };
  });
  await joinAnyFight(draft, groupId, npcs);
}

/** NPCs just like the original, in its group and as worn as it is. They join `encounterId` if it is given. */
export const clone = ({ id, name }: Character, count: number, encounterId?: string): Promise<unknown> =>
  change(
    async (draft) => {
      const original = await draft.character(id);
      const names = numberedNames(nameOf(original), count, await takenNames(draft), 2);
      const added = addCopies(draft, original, names, `Cloned from ${nameOf(original)}`);
      if (encounterId) await enter(draft, encounterId, added);
    },
    { label: `cloning ${nameOf({ name })}` },
  );

export const binFoes = (ids: string[]): Promise<unknown> =>
  change(
    async (draft) => {
      for (const foe of await readAll(draft, ids)) moveToBin(draft, foe, true);
    },
    { label: `deleting ${counted(ids.length, 'foe')}` },
  );
