import { type Character, nameOf, type Rulings } from '~/rules/character';
import { numberedNames, splitNumber } from '~/rules/clones';
import { report } from '~/rules/common/report';
import { counted, sameName } from '~/rules/common/words';
import { EVERYONE } from '~/rules/encounter/schema';
import { rulesOf } from '~/rules/systems';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { enter } from './encounters';
import { moveToBin } from './roster';

const takenNames = async (draft: Draft): Promise<string[]> =>
  (await draft.tables.cards.toArray()).filter(({ binnedAt }) => binnedAt === null).map(({ name }) => name);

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

/** How many to add, to which group if any, and the time that the table shows. */
type Placement = { groupId: string | null; clock: number; count?: number; hidden?: boolean };

/** Several are numbered. If the table is in a fight, they join it. Resolves to their ids. */
export async function addNpcs(
  make: MakeNpc,
  { groupId, clock, count = 1, hidden }: Placement,
): Promise<string[] | undefined> {
  const work = async (draft: Draft): Promise<string[]> => {
    const group = groupId === null ? undefined : await draft.get('groups', groupId);
    const model = make((group ?? (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS).rulings);
    const name = nameOf(model);
    const taken = await takenNames(draft);
    const hasNamesake = taken.some((other) => sameName(other, name));
    const isFirst = !hasNamesake && !taken.some((other) => sameName(splitNumber(other)[0], name));
    const names = count === 1 && isFirst ? [name] : numberedNames(name, count, taken, hasNamesake ? 2 : 1);
    const placed = { ...rulesOf(model).setClock(model, clock).character, groupId };
    const added = addCopies(draft, placed, names, 'Created');
    const encounter = await draft.get('encounters', groupId ?? EVERYONE);
    if (encounter) await enter(draft, encounter.id, added, hidden);
    return added.map(({ id }) => id);
  };
  return (await change(work, { label: `adding ${counted(count, 'NPC')}` }))?.value;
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
