import type { Character } from '~/rules/character';
import { calendarAfter, latestClock, type Passage } from '~/rules/encounter/calendar';
import { readable } from '~/schema/migrate';
import type { Group } from '~/schema/rows';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { readAll } from '~/store/engine/read-or-skip';

/** Those in the bin too, so that they come out of it as the group now is. */
export async function membersOf(draft: Draft, groupId: string): Promise<Character[]> {
  const linked = readable('characters', await draft.tables.linkedCharacters.toArray());
  const cards = [...(await draft.tables.cards.toArray()), ...linked].filter(
    (card) => card.groupId === groupId,
  );
  return readAll(
    draft,
    cards.map(({ id }) => id),
  );
}

/** Until time first passes for a group, it goes by the member who is furthest on. Null while it has nobody. */
export async function calendarOf(draft: Draft, group: Group): Promise<number | null> {
  if (group.clock !== null) return group.clock;
  const members = (await membersOf(draft, group.id)).filter(({ binnedAt }) => binnedAt === null);
  return members.length > 0 ? latestClock(members) : null;
}

/** Moves on the calendars of these characters' groups. Resolves to what each read before, by the group's id. */
export async function advanceCalendars(
  draft: Draft,
  characters: Character[],
  passage: Passage,
): Promise<Map<string | null, number>> {
  const calendars = new Map<string | null, number>();
  for (const id of new Set(characters.flatMap(({ groupId }) => groupId ?? []))) {
    const group = await draft.get('groups', id);
    const calendar = group ? await calendarOf(draft, group) : null;
    if (!group || calendar === null) continue;
    calendars.set(id, calendar);
    const members = characters.filter(({ groupId }) => groupId === id);
    const clock = Math.max(...members.map((member) => calendarAfter(member, calendar, passage)));
    draft.put('groups', { ...group, clock });
  }
  return calendars;
}

/** Changes the day and hour that characters show, and passes no time for them. */
export async function setClocks(draft: Draft, characters: Character[], clock: number): Promise<void> {
  for (const { id, play } of characters) {
    if (play.clock !== clock) await applyCommand(draft, id, { type: 'setClock', clock });
  }
}

/** Puts newcomers on a group's calendar. A group's first members bring their own. */
export async function joinCalendar(draft: Draft, group: Group, newcomers: Character[]): Promise<void> {
  const clock = (await calendarOf(draft, group)) ?? latestClock(newcomers);
  if (group.clock === null) draft.put('groups', { ...group, clock });
  await setClocks(draft, newcomers, clock);
}
