import * as v from 'valibot';
import { readRow } from '~/formats/migrate';
import type { JournalEntry, Row, TableName } from '~/formats/rows';
import type { Character, CharacterOf, System } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITIES, type Readings } from '~/rules/common/report';
import { D20Character } from '~/rules/d20/schema';
import { GurpsCharacter } from '~/rules/gurps/schema';
import { readings } from '~/rules/systems';
import { type Key, keyOf, type Tables } from './db';
import type { Change } from './history';
import { readStored } from './read';

const UNREAD = Symbol('unread');

export const slotOf = (table: TableName, key: Key): string => `${table}\n${key}`;

/** What may be stored is what may be imported, so every backup can be restored. */
function allowed<T>(result: v.SafeParseResult<v.GenericSchema<unknown, T>>): T {
  if (result.success) return result.output;
  const field = result.issues[0].path?.findLast((step) => typeof step.key === 'string')?.key;
  return refuse(`Nothing was changed: that would take “${String(field)}” past what Mindkeep can store.`);
}

const checked = <T extends TableName>(table: T, row: Row<T>): Row<T> => allowed(readRow(table, row));

const AllButSheet = v.variant('system', [v.omit(D20Character, ['sheet']), v.omit(GurpsCharacter, ['sheet'])]);

function moved(before: Readings, after: Readings): Readings {
  const changes: Readings = {};
  for (const quantity of QUANTITIES) {
    const by = (after[quantity] ?? 0) - (before[quantity] ?? 0);
    if (by !== 0) changes[quantity] = by;
  }
  return changes;
}

/** The changes of one action, staged inside its transaction. Reads see what has been staged. */
export class Draft {
  readonly entries: JournalEntry[] = [];
  readonly #slots = new Map<string, Change>();

  constructor(
    readonly tables: Tables,
    readonly now: number,
  ) {}

  /** Reads many rows in one go, ahead of the `get`s that will check them. */
  async prefetch(table: TableName, keys: Key[]): Promise<void> {
    const rows = await this.tables[table].bulkGet(keys);
    keys.forEach((key, i) => {
      const slot = slotOf(table, key);
      if (!this.#slots.has(slot)) this.#slots.set(slot, { table, key, before: rows[i], after: rows[i] });
    });
  }

  /** Refuses a row that cannot be read, so that no action overwrites it by mistake. */
  async get<T extends TableName>(table: T, key: Key): Promise<Row<T> | undefined> {
    const slot = slotOf(table, key);
    if (!this.#slots.has(slot)) {
      const stored = await this.tables[table].get(key);
      if (!this.#slots.has(slot)) this.#slots.set(slot, { table, key, before: stored, after: stored });
    }
    const raw = this.#slots.get(slot)?.after;
    if (raw === undefined) return undefined;
    const result = readRow(table, raw);
    return result.success
      ? result.output
      : refuse('Mindkeep cannot read this saved data, and has left it alone.');
  }

  async character<S extends System = System>(id: string, system?: S): Promise<CharacterOf<S>> {
    const character = await this.get('characters', id);
    if (!character || (system && character.system !== system)) refuse('That character is no longer here.');
    return character as CharacterOf<S>;
  }

  put<T extends TableName>(table: T, row: Row<T>): void {
    this.stage(table, keyOf(row), checked(table, row));
  }

  /** Stages a checked row under a key that is known to be free, which spares a read. */
  add<T extends TableName>(table: T, row: Row<T>): void {
    const key = keyOf(row);
    this.#slots.set(slotOf(table, key), { table, key, before: undefined, after: row });
  }

  remove(table: TableName, key: Key): void {
    this.stage(table, key, undefined);
  }

  /** Stages a row unchecked: one that `readRow` has just returned, or an image of a stored one. */
  stage(table: TableName, key: Key, after: unknown): void {
    const slot = slotOf(table, key);
    const known = this.#slots.get(slot);
    this.#slots.set(slot, { table, key, before: known ? known.before : UNREAD, after });
  }

  /** Keeps a rule's outcome and journals its report. `before` is null for a new character. */
  record(before: Character | null, { character, report }: Outcome<Character>): void {
    const row = { ...character, updatedAt: this.now };
    // Play leaves the sheet alone. It is most of the row, and was checked when it was read.
    if (row.sheet !== before?.sheet) this.put('characters', row);
    else this.stage('characters', row.id, { ...row, ...allowed(v.safeParse(AllButSheet, row)) });
    const after = readings(character);
    this.entries.push(
      checked('journal', {
        ...report,
        format: FORMAT,
        characterId: character.id,
        serial: 0,
        at: this.now,
        clock: character.play.clock,
        readings: after,
        changes: before ? moved(readings(before), after) : {},
        undone: false,
      }),
    );
  }

  /** Every staged row, with the stored row that it replaces. */
  async changes(): Promise<Change[]> {
    const staged = [...this.#slots.values()];
    const unread = staged.filter((change) => change.before === UNREAD);
    if (unread.length > 0) {
      const stored = await readStored(this.tables, unread);
      unread.forEach((change, i) => {
        change.before = stored[i];
      });
    }
    return staged.filter((change) => change.before !== change.after);
  }
}
