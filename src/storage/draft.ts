import type { Character, CharacterOf, System } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITIES, type Readings } from '~/rules/common/report';
import { readings } from '~/rules/systems';
import { readRow } from '~/schema/migrate';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { checked, checkedSince } from './checked';
import { type Key, keyOf, type Tables } from './db';
import type { Guesses } from './guesses';
import type { Change } from './history';
import { readStored } from './read';

const UNREAD = Symbol('unread');

export const slotOf = (table: TableName, key: Key): string => `${table}\n${key}`;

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
  readonly #checked = new Set<unknown>();

  constructor(
    readonly tables: Tables,
    readonly now: number,
    private readonly guesses: Guesses,
  ) {}

  /** Reads many rows in one go, ahead of the `get`s that will check them. */
  async prefetch(table: TableName, keys: Key[]): Promise<void> {
    const unseen = (): Key[] => keys.filter((key) => !this.#slots.has(slotOf(table, key)));
    for (const character of table === 'characters' ? this.guesses.characters(unseen() as string[]) : []) {
      this.#checked.add(character);
      this.#found(table, character.id, character);
    }
    const unread = unseen();
    if (unread.length === 0) return;
    const rows = await this.tables[table].bulkGet(unread);
    for (const [i, key] of unread.entries()) this.#found(table, key, rows[i]);
  }

  #found(table: TableName, key: Key, row: unknown): void {
    const slot = slotOf(table, key);
    if (!this.#slots.has(slot)) this.#slots.set(slot, { table, key, before: row, after: row });
  }

  /** Refuses a row that cannot be read, so that no action overwrites it by mistake. */
  async get<T extends TableName>(table: T, key: Key): Promise<Row<T> | undefined> {
    await this.prefetch(table, [key]);
    const raw = this.#slots.get(slotOf(table, key))?.after;
    if (raw === undefined || this.#checked.has(raw)) return raw as Row<T> | undefined;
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
    this.stage('characters', character.id, checkedSince(before, { ...character, updatedAt: this.now }));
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
