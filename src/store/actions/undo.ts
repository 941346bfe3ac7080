import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { readRow } from '~/schema/migrate';
import { applyUndoStep, type Direction } from '~/storage/undo';
import { publish, save } from '~/store/engine/save';
import { showAlert } from '~/store/store';

const hasTimer = (row: unknown): boolean => !!(row as { play?: { timer?: unknown } }).play?.timer;

/** A timer that came back running would at once credit again the minutes that were just undone. */
export const paused = (row: unknown): unknown =>
  hasTimer(row) && readRow('characters', row).success
    ? rulesOf(row as Character).pause(row as Character)
    : row;

export async function step(direction: Direction): Promise<void> {
  const result = await save(async () => publish(await applyUndoStep(direction, paused)));
  if (result?.stale) showAlert(`Could not ${direction} ${result.stale}: what it changed has changed since.`);
}
