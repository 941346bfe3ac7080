import { isEqual } from 'es-toolkit';
import { type Character, nameOf, type Rulings } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { sameName } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS, type Group } from '~/schema/rows';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { typing } from '~/store/engine/typing';
import { regroupLinked } from '~/store/link/expected';
import { joinCalendar, membersOf, setClocks } from './calendar';
import { disband, runningFight } from './encounters';

const storedGroup = async (draft: Draft, id: string): Promise<Group> =>
  (await draft.get('groups', id)) ?? refuse('That group is no longer here.');

/** Refuses a name that is empty, or that another group has. */
async function checkName(draft: Draft, id: string, name: string): Promise<void> {
  if (!name) refuse('Give the group a name.');
  const groups = readable('groups', await draft.tables.groups.toArray());
  if (groups.some((group) => group.id !== id && sameName(group.name, name))) {
    refuse(`There is already a group called ${name}.`);
  }
}

/** Starts with the default rulings. Resolves to the group's id. */
export async function addGroup(typed: string): Promise<string | undefined> {
  const name = typed.trim();
  const done = await change(
    async (draft) => {
      const id = newId();
      await checkName(draft, id, name);
      const { rulings } = (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
      draft.put('groups', { format: FORMAT, id, name, rulings, clock: null });
      return id;
    },
    { label: `creating ${name}` },
  );
  return done?.value;
}

export const renameGroup = (id: string, typed: string): Promise<unknown> =>
  change(
    async (draft) => {
      const name = typed.trim();
      await checkName(draft, id, name);
      draft.put('groups', { ...(await storedGroup(draft, id)), name });
    },
    { label: 'renaming the group' },
  );

/** Changes the group's own row. Its members' rulings stay until `applyRulings`. */
export const editGroupRulings = (
  id: string,
  revise: (rulings: Rulings) => unknown,
  field: string,
): Promise<unknown> =>
  change(
    async (draft) => {
      const group = structuredClone(await storedGroup(draft, id));
      revise(group.rulings);
      draft.put('groups', group);
    },
    { label: 'group ruling', ...typing(`${id} ${field}`) },
  );

/** Their group is the one thing about a linked character that is the GM's to say. */
async function move(draft: Draft, before: Character, group: Group | null): Promise<void> {
  const groupId = group?.id ?? null;
  if (isLinked(before.id)) return regroupLinked(draft, before.id, groupId);
  draft.record(before, {
    character: { ...before, groupId },
    report: report('sheet', group ? `Joined ${nameOf(group)}` : 'Left the group'),
  });
}

export const setGroup = (ids: string[], groupId: string | null): Promise<unknown> =>
  change(
    async (draft) => {
      const group = groupId === null ? null : await storedGroup(draft, groupId);
      const moving = (await readAll(draft, ids)).filter((character) => character.groupId !== groupId);
      if (group) await joinCalendar(draft, group, moving);
      for (const { id } of moving) await move(draft, await draft.character(id), group);
    },
    { label: groupId === null ? 'leaving the group' : 'joining the group' },
  );

/** Changes the day and hour that the group and all its members show. No time passes. */
export const setCalendar = (id: string, clock: number): Promise<unknown> =>
  change(
    async (draft) => {
      draft.put('groups', { ...(await storedGroup(draft, id)), clock });
      await setClocks(draft, await membersOf(draft, id), clock);
    },
    { label: 'setting the calendar' },
  );

/** Its members are kept. */
export const deleteGroup = (group: Group): Promise<unknown> =>
  change(
    async (draft) => {
      const encounter = await runningFight(draft, group.id);
      if (encounter) await disband(draft, encounter);
      draft.remove('encounters', group.id);
      for (const member of await membersOf(draft, group.id)) await move(draft, member, null);
      draft.remove('groups', group.id);
    },
    { label: `deleting ${nameOf(group)}` },
  );

/** Gives every member the group's rulings, after making `rulings` the group's. Resolves to how many changed. */
export async function applyRulings(id: string, rulings?: Rulings): Promise<number | undefined> {
  const done = await change(
    async (draft) => {
      const stored = await storedGroup(draft, id);
      const group = { ...stored, rulings: rulings ?? stored.rulings };
      if (!isEqual(stored, group)) draft.put('groups', group);
      const members = await membersOf(draft, id);
      const differing = members.filter(
        (member) => !isLinked(member.id) && !isEqual(member.rulings, group.rulings[member.system]),
      );
      for (const before of differing) {
        const { character, events } = rulesOf(before).reconcile(before, {
          ...before,
          rulings: group.rulings[before.system],
        } as Character);
        draft.record(before, {
          character,
          report: report('sheet', `Took the rulings of ${nameOf(group)}`, { events }),
        });
      }
      return differing.length;
    },
    { label: 'applying rulings' },
  );
  return done?.value;
}
