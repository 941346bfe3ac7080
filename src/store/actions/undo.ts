import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { readRow } from '~/schema/migrate';
import { applyUndoStep, type Direction } from '~/storage/undo';
import { change } from '~/store/change';
import { publish, save } from '~/store/engine/save';
import { keepsRaisedLevel, settleGestalts } from '~/store/gestalt/settle-gestalts';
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
  // The gestalt behind a level that has come back may have ended on another tablet, where Undo does not reach.
  const raised = result?.changes.filter(keepsRaisedLevel) ?? [];
  if (raised.length > 0)
    await change((draft) => settleGestalts(draft, raised), { undoable: false, quiet: true });
}
