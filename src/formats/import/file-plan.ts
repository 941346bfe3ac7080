import { groupBy, isEqual, sortBy } from 'es-toolkit';
import { asNamesakes } from '~/formats/packs/pack';
import type { Character } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { withIds } from '~/rules/encounter/schema';
import { isOwnEntry } from '~/rules/notes';
import { rulesOf } from '~/rules/systems';
import type { LibraryEntry, Pack } from '~/schema/library';
import { DEFAULT_SETTINGS, type JournalEntry, type Row, type TableName } from '~/schema/rows';
import { type Batch, entryKey, type Outcome, type PlanItem, type Staged } from './batch';
import { characterOffer, type Offer, rowOffer } from './choices';
import { notesClash, replaced, updated, updatedEntry, updatedSettings } from './merge';
import type { ParsedImport } from './parsed-import';

const COPY = ' (imported)';

/** A pack's id could be "__proto__", so it is no key by itself. */
function entriesByPack(entries: LibraryEntry[]): (packId: string) => LibraryEntry[] {
  const groups = groupBy(entries, ({ packId }) => `pack ${packId}`);
  return (packId) => groups[`pack ${packId}`] ?? [];
}

const withEntries = (pack: Pack, entries: LibraryEntry[]): Pack & { entries: LibraryEntry[] } => ({
  ...pack,
  entries: sortBy(entries, ['id']),
});

/** Plans one file, in the order that lets each table refer to the ones before. */
export class FilePlan {
  readonly items: PlanItem[] = [];
  /** The new ids of whatever is kept beside a namesake. */
  private readonly copies = new Map<string, string>();
  /** A backup is outdated unless it has a character that was changed later, or none that was changed earlier. */
  private readonly isOutdated: boolean;

  constructor(
    private readonly parsed: ParsedImport,
    private readonly index: number,
    private readonly batch: Batch,
  ) {
    const { groups, encounters, characters, gestalts, settings, journal } = parsed.contents;
    const ahead = characters.map(
      ({ id, updatedAt }) => updatedAt - (batch.device.characters.rows.get(id)?.updatedAt ?? updatedAt),
    );
    this.isOutdated = parsed.backup === true && ahead.some((by) => by < 0) && !ahead.some((by) => by > 0);

    for (const group of groups) this.planRow('groups', group);
    const outcomes = new Map(characters.map((character) => [character.id, this.planCharacter(character)]));
    for (const gestalt of gestalts) {
      const members = gestalt.members.map((member) => ({
        ...member,
        characterId: this.idOf('characters', member.characterId),
      }));
      this.planRow('gestalts', { ...gestalt, members });
    }
    for (const encounter of encounters) {
      const copy = withIds(encounter, (id) => this.idOf('characters', id));
      this.planRow('encounters', { ...copy, id: this.idOf('groups', encounter.id) });
    }
    this.planPacks();
    for (const row of settings) this.planRow('settings', row, updatedSettings);
    for (const entry of journal) this.planEntry(entry, outcomes.get(entry.characterId));
  }

  private idOf = <Id extends string | null>(table: TableName, id: Id): Id =>
    (this.copies.get(`${table} ${id}`) ?? id) as Id;

  /** Lists a row with the choice that holds for it. A row that an earlier part of the backup had is not listed again. */
  private decide<R>(
    table: TableName,
    id: string,
    incoming: R,
    here: R | undefined,
    offer: Offer | undefined,
  ): [PlanItem<R>, isFirst: boolean] {
    const { parsed, batch } = this;
    const mark = `${parsed.savedAt} ${table} ${id}`;
    const landed = parsed.backup && (batch.landed.get(mark) as PlanItem<R> | undefined);
    const key = `${this.index} ${table} ${id}`;
    const chosen = offer?.choices.find((choice) => choice === batch.choices[key]) ?? offer?.usual;
    const outcome = here ? (chosen ?? 'same') : 'new';
    const item = landed || { key, table, incoming, here, choices: offer?.choices ?? [], outcome };
    if (!landed) {
      if (parsed.backup) batch.landed.set(mark, item);
      this.items.push(item as PlanItem);
      if (outcome === 'new' || outcome === 'replace') item.result = incoming;
      if (outcome === 'both') item.result = this.copyOf(incoming as R & { name: string });
    }
    if (item.outcome === 'both') this.copies.set(`${table} ${id}`, (item.result as { id: string }).id);
    return [item, !landed];
  }

  private copyOf<R extends { name: string }>(row: R): R {
    return { ...row, id: this.batch.newId(), name: row.name.slice(0, LIMITS.name - COPY.length) + COPY };
  }

  private offerFor(table: TableName, incoming: unknown, here: unknown): Offer | undefined {
    return here && !isEqual(here, incoming) ? rowOffer(table, this.isOutdated) : undefined;
  }

  private planRow<T extends 'groups' | 'encounters' | 'gestalts' | 'settings'>(
    table: T,
    row: Row<T>,
    update?: (here: Row<T>, incoming: Row<T>) => Row<T>,
  ): void {
    const staged = this.batch.device[table] as Staged<Row<T>>;
    const stored = staged.rows.get(row.id);
    const here = isEqual(stored, DEFAULT_SETTINGS) ? undefined : stored;
    const [item] = this.decide(table, row.id, row, here, this.offerFor(table, row, here));
    if (here && item.outcome === 'update') item.result = update?.(here, row);
    if (item.result) staged.put(item.result);
  }

  private arriving(character: Character): Character {
    const { parsed, batch } = this;
    const groupId = this.idOf('groups', character.groupId);
    if (parsed.backup) return { ...character, groupId };
    return {
      ...character,
      groupId: [parsed.groupId, groupId].find((id) => id && batch.device.groups.rows.has(id)) ?? null,
      copiedAt: parsed.savedAt ?? character.copiedAt,
      binnedAt: null,
    };
  }

  /** A timer in a file would go on from when the file was written, and its day and hour are not its group's. */
  private inPresent(given: Character): Character {
    const character = rulesOf(given).pause(given);
    const clock = this.batch.device.groups.rows.get(character.groupId ?? '')?.clock ?? null;
    if (this.parsed.backup || clock === null) return character;
    return rulesOf(character).setClock(character, clock).character;
  }

  private planCharacter(given: Character): Outcome {
    const { parsed, batch } = this;
    const incoming = this.arriving(given);
    const here = batch.device.characters.rows.get(given.id);
    // A shared character is always offered, since a second copy may be just what is wanted.
    const offer =
      here && !(parsed.backup && isEqual(here, incoming))
        ? characterOffer(here, incoming, parsed)
        : undefined;
    const [item, isFirst] = this.decide('characters', given.id, incoming, here, offer);
    const { outcome } = item;
    if (!isFirst) return outcome;
    if (here && outcome === 'replace') item.result = replaced(here, incoming, parsed);
    if (here && (outcome === 'update' || outcome === 'refresh')) {
      const key = `${item.key} notes`;
      const notes = batch.choices[key] ?? 'skip';
      const { character, events } = updated(here, incoming, parsed, {
        refresh: outcome === 'refresh',
        notes,
      });
      Object.assign(item, {
        result: character,
        events,
        notes: notesClash(here, incoming) ? { key, choice: notes } : undefined,
      });
    }
    if (item.result && outcome !== 'update') item.result = this.inPresent(item.result);
    if (item.result) batch.device.characters.put(item.result);
    return outcome;
  }

  private planPacks(): void {
    const { parsed, batch } = this;
    const { packs, library } = batch.device;
    const [entriesHere, entriesInFile] = [
      entriesByPack([...library.rows.values()]),
      entriesByPack(parsed.contents.library),
    ];
    for (const pack of parsed.contents.packs) {
      const ours = entriesHere(pack.id);
      const theirs = parsed.statedFields
        ? asNamesakes(entriesInFile(pack.id), ours, batch.newId)
        : entriesInFile(pack.id);
      const stored = packs.rows.get(pack.id);
      const [incoming, here] = [withEntries(pack, theirs), stored && withEntries(stored, ours)];
      const [item, isFirst] = this.decide(
        'packs',
        pack.id,
        incoming,
        here,
        this.offerFor('packs', incoming, here),
      );
      if (item.outcome === 'skip' || item.outcome === 'same') continue;

      const { entries: _, ...row } = item.result ?? incoming;
      const kept = new Map((item.outcome === 'update' ? ours : []).map((entry) => [entry.id, entry]));
      if (item.outcome === 'replace' && isFirst) for (const { id } of ours) library.remove(id);
      for (const entry of theirs) {
        const old = kept.get(entry.id);
        const isTaken = (library.rows.get(entry.id)?.packId ?? row.id) !== row.id;
        const next = old
          ? updatedEntry(old, entry, parsed)
          : { ...entry, packId: row.id, id: isTaken ? batch.newId() : entry.id };
        if (!isEqual(next, old)) library.put(next);
        kept.set(next.id, next);
      }
      packs.put(row);
      item.result = withEntries(row, [...kept.values()]);
    }
  }

  private planEntry(given: JournalEntry, outcome: Outcome | undefined): void {
    const { device, history } = this.batch;
    const entry = { ...given, characterId: this.idOf('characters', given.characterId) };
    const here = device.journal.rows.get(entryKey(entry));
    const takesPlay = outcome !== 'skip' && outcome !== 'update';
    if (here && isOwnEntry(here) && !isEqual(here.events, entry.events)) {
      const ahead = (entry.editedAt ?? 0) - (here.editedAt ?? 0);
      const offer = rowOffer('journal', ahead === 0 ? outcome === 'skip' : ahead < 0);
      const [{ result }] = this.decide('journal', entryKey(entry), entry, here, offer);
      if (result) device.journal.put(result);
    } else if (takesPlay && here && entry.undone && outcome !== 'same') device.journal.put(entry);
    // The file's journal tells of a play state that an update does not take.
    else if (takesPlay) history.set(entryKey(entry), entry);
  }
}
