import { isEqual } from 'es-toolkit';
import { LIMITS } from '~/rules/common/data/limits';
import type { TableName } from '~/schema/rows';
import { ownerOf, type Source, sourceIds } from '~/schema/source';
import type { Batch, Outcome, PlanItem } from './batch';
import type { Offer } from './choices';
import type { ParsedImport } from './parsed-import';

const COPY = ' (imported)';

/** What is decided for the rows of one file. Each table's planner adds to it. */
export class FilePlan {
  readonly items: PlanItem[] = [];
  /** By "table id". */
  private readonly outcomes = new Map<string, Outcome>();
  /** The new ids of whatever is kept beside a namesake. */
  private readonly copies = new Map<string, string>();
  /** The file has a character that was changed later, and none that was changed earlier. */
  private readonly isAhead: boolean;

  constructor(
    readonly parsed: ParsedImport,
    private readonly index: number,
    readonly batch: Batch,
  ) {
    const ahead = parsed.contents.characters.map(
      ({ id, updatedAt }) => updatedAt - (batch.device.characters.rows.get(id)?.updatedAt ?? updatedAt),
    );
    this.isAhead = ahead.some((by) => by > 0) && !ahead.some((by) => by < 0);
  }

  idOf = <Id extends string | null>(table: TableName, id: Id): Id =>
    (this.copies.get(`${table} ${id}`) ?? id) as Id;

  outcomeOf = (table: TableName, id: string | null): Outcome | undefined =>
    this.outcomes.get(`${table} ${id}`);

  /** Whether this device changed or deleted a row after the backup's copy of it was made. Undefined if it has no date. */
  isLaterHere(table: TableName, id: string): boolean | undefined {
    const { dates, savedAt = 0 } = this.parsed;
    const here = this.batch.dates.get(`${table} ${id}`);
    return here === undefined ? undefined : here > (dates ? (dates.get(`${table} ${id}`) ?? 0) : savedAt);
  }

  /** Whether a backup's row should give way to the one here. Where neither has a date, the characters' dates tell. */
  isOutdated = (table: TableName, id: string): boolean =>
    this.isLaterHere(table, id) ?? !(this.parsed.dates?.has(`${table} ${id}`) || this.isAhead);

  /** A row that is taken from a backup is as old as it was there. */
  keepDate(table: TableName, id: string): void {
    const { backup, dates, savedAt = 0 } = this.parsed;
    const at = dates ? dates.get(`${table} ${id}`) : savedAt;
    if (backup && at !== undefined) this.batch.restoredDates.set(`${table} ${id}`, at);
  }

  /**
   * Lists a row with the choice that holds for it. For a new row, only the offer's `usual` counts.
   * A row that an earlier part of the backup had is not listed again.
   */
  decide<R>(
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
    const choices = here ? (offer?.choices ?? []) : [];
    const answer = here ? choices.find((choice) => choice === batch.choices[key]) : batch.choices[key];
    const chosen = answer ?? offer?.usual;
    const outcome = here ? (chosen ?? 'same') : chosen === 'skip' ? chosen : 'new';
    const item = landed || { key, table, incoming, here, choices, outcome };
    if (!landed) {
      if (parsed.backup) batch.landed.set(mark, item);
      this.items.push(item as PlanItem);
      if (outcome === 'new' || outcome === 'replace') item.result = incoming;
      if (outcome === 'both') item.result = this.copyOf(incoming as R & { name: string });
      // What was remembered of the row that goes would make the next update take the backup for an edit.
      if (parsed.backup && item.result === incoming && (table === 'characters' || table === 'packs'))
        for (const source of sourceIds(id, table)) batch.device.sources.remove(source);
    }
    this.outcomes.set(`${table} ${id}`, item.outcome);
    if (item.outcome === 'both') this.copies.set(`${table} ${id}`, (item.result as { id: string }).id);
    return [item, !landed];
  }

  private copyOf<R extends { name: string }>(row: R): R {
    return { ...row, id: this.batch.newId(), name: row.name.slice(0, LIMITS.name - COPY.length) + COPY };
  }

  remember(source: Source): void {
    const { sources } = this.batch.device;
    if (!isEqual(sources.rows.get(source.id), source)) sources.put(source);
  }

  /** A backup's sources come with the rows that they are about. */
  restoreSources(): void {
    for (const source of this.parsed.contents.sources) {
      const outcome = this.outcomes.get(ownerOf(source));
      const isLacking = outcome === 'same' && !this.batch.device.sources.rows.has(source.id);
      if (outcome === 'new' || outcome === 'replace' || isLacking) this.remember(source);
    }
  }
}
