import { replaceEqualDeep } from '@tanstack/react-router';
import type { Character, CharacterOf, System } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITIES, type Readings } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { checked } from '~/schema/checked';
import type { Row, TableName } from '~/schema/rows';
import { type Key, type Tables, tableOf } from '~/storage/db';
import { StagedRows } from '~/storage/staged-rows';
import { withWaiting } from '~/store/link/expected';

function moved(before: Readings, after: Readings): Readings {
  const changes: Readings = {};
  for (const quantity of QUANTITIES) {
    const by = (after[quantity] ?? 0) - (before[quantity] ?? 0);
    if (by !== 0) changes[quantity] = by;
  }
  return changes;
}

/** The changes of one action, staged inside its transaction. Reads see what has been staged. */
export class Draft extends StagedRows {
  /** The characters read so far whose timers are owed time, each with when its timer was started. */
  readonly owed = new Map<string, number>();

  /** Where storage holds just what is `shown`, that copy is used, so whatever is remembered for it still serves. */
  constructor(tables: Tables, now: number, shown: ReadonlyMap<Key, unknown> = new Map()) {
    super(tables, now, (table, key, stored) => {
      const copy = table === 'characters' ? shown.get(key) : undefined;
      return copy && replaceEqualDeep(copy, stored) === copy ? copy : stored;
    });
  }

  /** A linked character reads as it will be once its tablet has caught up. */
  override async get<T extends TableName>(table: T, key: Key): Promise<Row<T> | undefined> {
    const row = await super.get(table, key);
    const isView = row && tableOf(table, key) === 'linkedCharacters';
    return isView ? ((await withWaiting(this, row as Character)) as Row<T>) : row;
  }

  async character<S extends System = System>(id: string, system?: S): Promise<CharacterOf<S>> {
    const character = await this.get('characters', id);
    if (!character || (system && character.system !== system)) refuse('That character is no longer here.');
    const timer = rulesOf(character).timer(character, this.now);
    if (timer?.credit && character.binnedAt === null) this.owed.set(id, timer.startedAt);
    return character as CharacterOf<S>;
  }

  /** Keeps a changed character, with no word in the journal. */
  keep(character: Character): void {
    this.put('characters', { ...character, updatedAt: this.now });
  }

  /** Keeps a rule's outcome and journals its report. `sender` names whoever asked from another device, and `before` is null for a new character. */
  record(
    before: Character | null,
    { character, report }: Outcome<Character>,
    sender: string | null = null,
  ): void {
    this.keep(character);
    const { readings } = rulesOf(character);
    const after = readings(character);
    this.entries.push(
      checked('journal', {
        ...report,
        format: FORMAT,
        characterId: character.id,
        serial: 0,
        at: this.now,
        sender,
        clock: character.play.clock,
        readings: after,
        changes: before?.system === character.system ? moved(readings(before), after) : {},
        undone: false,
      }),
    );
  }
}
