import { replaceEqualDeep } from '@tanstack/react-router';
import type { Character, CharacterOf, System } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITIES, type Readings, type Report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { checked, checkedSince } from '~/schema/checked';
import { isLinked } from '~/schema/link';
import type { Key, UndoableTable } from '~/storage/db';
import { StagedRows } from '~/storage/staged-rows';
import { isCharacter, useStore } from '~/store/store';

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

  /** The mirror's character, where storage holds just the same. Whatever is remembered for it then still serves. */
  protected override checkedCopy(table: UndoableTable, key: Key, stored: unknown): unknown {
    const shown = table === 'characters' ? useStore.getState().characters.get(key as string) : undefined;
    return isCharacter(shown) && replaceEqualDeep(shown, stored) === shown ? shown : undefined;
  }

  async character<S extends System = System>(id: string, system?: S): Promise<CharacterOf<S>> {
    const character = await this.get('characters', id);
    if (!character || (system && character.system !== system)) refuse('That character is no longer here.');
    const timer = rulesOf(character).timer(character, this.now);
    if (timer?.credit && character.binnedAt === null) this.owed.set(id, timer.startedAt);
    return character as CharacterOf<S>;
  }

  /** Keeps a changed character, with no word in the journal. `before` is null for a new one. */
  keep(before: Character | null, character: Character): void {
    this.stageChecked('characters', checkedSince(before, { ...character, updatedAt: this.now }));
  }

  /** Moves a character to a group. That is the one thing about a linked character that is the GM's to say. */
  regroup(before: Character, groupId: string | null, report: Report): void {
    const character = { ...before, groupId };
    if (isLinked(before.id)) this.stage('linkedCharacters', before.id, character);
    else this.record(before, { character, report });
  }

  /** Keeps a rule's outcome and journals its report. `sender` names whoever asked from another device. */
  record(
    before: Character | null,
    { character, report }: Outcome<Character>,
    sender: string | null = null,
  ): void {
    this.keep(before, character);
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
