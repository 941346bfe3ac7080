import { isEqual } from 'es-toolkit';
import { merge } from '~/formats/merge';
import { withIds } from '~/rules/encounter/schema';
import { isOwnEntry } from '~/rules/notes';
import { DEFAULT_SETTINGS, type JournalEntry, type Row } from '~/schema/rows';
import { entryKey, type Staged } from './batch';
import type { Choice } from './choices';
import type { FilePlan } from './file-plan';

const CHOICES_FOR = {
  groups: ['replace', 'both', 'skip'],
  gestalts: ['replace', 'both', 'skip'],
  encounters: ['replace', 'skip'],
  settings: ['update', 'replace', 'skip'],
} satisfies Record<string, Choice[]>;

/** `cast` are the characters whom a fight or gestalt is among. It is no use without them as they were then. */
function planRow<T extends keyof typeof CHOICES_FOR>(
  file: FilePlan,
  table: T,
  row: Row<T>,
  cast?: (string | null)[],
): void {
  const staged = file.batch.device[table] as Staged<Row<T>>;
  const stored = staged.rows.get(row.id);
  const isLaterHere = file.isLaterHere(table, row.id);
  const isUntouched = table === 'settings' && !isLaterHere && isEqual(stored, DEFAULT_SETTINGS);
  const here = isUntouched ? undefined : stored;
  const isStale =
    (here && table !== 'settings' ? file.isOutdated(table, row.id) : table !== 'groups' && isLaterHere) ||
    cast?.some((id) => file.outcomeOf('characters', id) === 'skip');
  const choices: Choice[] = CHOICES_FOR[table];
  const usual = isStale ? 'skip' : table === 'settings' ? 'update' : 'replace';
  const [item] = file.decide(table, row.id, row, here, isEqual(here, row) ? undefined : { choices, usual });
  // Settings take the file's answer wherever the one here is still the default.
  if (here && item.outcome === 'update') item.result = merge(DEFAULT_SETTINGS as Row<T>, here, row);
  if (!item.result) return;
  staged.put(item.result);
  if (item.outcome !== 'both') file.keepDate(table, row.id);
}

export function planGroups(file: FilePlan): void {
  for (const group of file.parsed.contents.groups) planRow(file, 'groups', group);
}

/** The rows that refer to characters and groups, and so follow any copies made of them, and the settings. */
export function planRest(file: FilePlan): void {
  const { gestalts, encounters, settings, journal } = file.parsed.contents;
  for (const gestalt of gestalts) {
    const cast = gestalt.members.map(({ characterId }) => characterId);
    const members = gestalt.members.map((member) => ({
      ...member,
      characterId: file.idOf('characters', member.characterId),
    }));
    planRow(file, 'gestalts', { ...gestalt, members }, cast);
  }
  for (const encounter of encounters) {
    const cast = encounter.fighters.map(({ id }) => id);
    const copy = withIds(encounter, (id) => file.idOf('characters', id));
    planRow(file, 'encounters', { ...copy, id: file.idOf('groups', encounter.id) }, cast);
  }
  for (const row of settings) planRow(file, 'settings', row);
  for (const entry of journal) planEntry(file, entry);
}

function planEntry(file: FilePlan, given: JournalEntry): void {
  const { device, history } = file.batch;
  const outcome = file.outcomeOf('characters', given.characterId);
  const entry = { ...given, characterId: file.idOf('characters', given.characterId) };
  const here = device.journal.rows.get(entryKey(entry));
  const takesPlay = outcome !== 'skip' && outcome !== 'update';
  if (here && isOwnEntry(here) && !isEqual(here.events, entry.events)) {
    const ahead = (entry.editedAt ?? 0) - (here.editedAt ?? 0);
    const usual = (ahead === 0 ? outcome === 'skip' : ahead < 0) ? 'skip' : 'replace';
    const [{ result }] = file.decide('journal', entryKey(entry), entry, here, {
      choices: ['replace', 'skip'],
      usual,
    });
    if (result) device.journal.put(result);
  } else if (takesPlay && here && entry.undone && outcome !== 'same') device.journal.put(entry);
  // The file's journal tells of a play state that an update does not take.
  else if (takesPlay) history.set(entryKey(entry), entry);
}
