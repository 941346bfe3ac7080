import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { latestClock } from '~/rules/encounter/calendar';
import { rulesOf } from '~/rules/systems';
import { sourceId, sourceOf } from '~/schema/source';
import type { PlanItem } from './batch';
import { characterIn, characterOffer, replaced, sourceFor, updated } from './character-update';
import type { FilePlan } from './file-plan';

function arriving({ parsed, batch, idOf, outcomeOf }: FilePlan, character: Character): Character {
  const groupId = idOf('groups', character.groupId);
  const isHere = (id: string | null | undefined): boolean => !!id && batch.device.groups.rows.has(id);
  if (parsed.backup) {
    const isLeftOut = outcomeOf('groups', groupId) === 'skip' && !isHere(groupId);
    return { ...character, groupId: isLeftOut ? null : groupId };
  }
  return {
    ...character,
    groupId: [parsed.groupId, groupId].find(isHere) ?? null,
    copiedAt: parsed.savedAt ?? character.copiedAt,
    binnedAt: null,
  };
}

/** Keeps what the file said of the character who now has the id `id`. */
function remember(file: FilePlan, given: Character, id: string): void {
  const { fromGcs, contents, savedAt } = file.parsed;
  if (fromGcs) {
    const said = contents.sources.find((source) => source.id === sourceId('gcs', given.id));
    file.remember(sourceOf('gcs', { ...((said && characterIn(said)) ?? given), id }));
  } else if (savedAt !== undefined && id === given.id) {
    // A file without private notes says nothing new of them.
    const earlier = file.batch.device.sources.rows.get(sourceId('shared', id));
    const privateNotes = given.privateNotes || (earlier && characterIn(earlier)?.privateNotes) || '';
    const said = { ...given, privateNotes };
    file.remember(sourceOf('shared', said, savedAt));
  }
}

function planCharacter(file: FilePlan, given: Character): PlanItem<Character> | undefined {
  const { parsed, batch } = file;
  const incoming = arriving(file, given);
  const here = batch.device.characters.rows.get(given.id);
  const copies = here && { here, incoming, source: sourceFor(file, given) };
  // A shared character is always offered, since a second copy may be just what is wanted.
  const isSame = parsed.backup && isEqual(here, incoming);
  const offer = copies && !isSame ? characterOffer(file, copies, given.copiedAt !== null) : undefined;
  const [item, isFirst] = file.decide('characters', given.id, incoming, here, offer);
  const { key, outcome } = item;
  if (!isFirst) return undefined;
  if (copies && outcome === 'replace') item.result = replaced(file, copies);
  if (copies && (outcome === 'update' || outcome === 'refresh')) {
    const how = { key, refresh: outcome === 'refresh', copiedAt: given.copiedAt };
    const { character, ...told } = updated(file, copies, how);
    Object.assign(item, told, { result: character });
  }
  if (item.result && !parsed.backup) remember(file, given, item.result.id);
  return item;
}

/** A group's calendar. Its first members bring their own. */
function calendarOf({ batch }: FilePlan, groupId: string | null, newcomers: Character[]): number | undefined {
  const group = batch.device.groups.rows.get(groupId ?? '');
  if (!group || group.clock !== null) return group?.clock ?? undefined;
  const clock =
    batch.calendars.get(group.id) ?? latestClock(newcomers.filter((one) => one.groupId === groupId));
  batch.device.groups.put({ ...group, clock });
  return clock;
}

export function planCharacters(file: FilePlan): void {
  const { parsed, batch } = file;
  const items = parsed.contents.characters.flatMap((given) => planCharacter(file, given) ?? []);
  const newcomers = items.flatMap(({ result }) => result ?? []);
  for (const item of items) {
    if (!item.result) continue;
    // A timer in a file would go on from when the file was written, and its day and hour are not its group's.
    if (item.outcome !== 'update' || item.result.groupId !== item.here?.groupId) {
      const paused = rulesOf(item.result).pause(item.result);
      const clock = parsed.backup ? undefined : calendarOf(file, paused.groupId, newcomers);
      item.result = clock === undefined ? paused : rulesOf(paused).setClock(paused, clock).character;
    }
    if (!isEqual(item.result, item.here)) batch.device.characters.put(item.result);
  }
}
