import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { readable, readRow } from '~/schema/migrate';
import { sourceIds } from '~/schema/source';
import { type RestorePoint, rowsOf, transact } from '~/storage/db';
import { keepRestorePoint } from '~/storage/restore-points';
import { change } from '~/store/change';

export { RESTORE_POINTS_KEPT } from '~/storage/restore-points';
export type { RestorePoint };

/** Newest first. */
export const readRestorePoints = (id: string): Promise<RestorePoint[]> =>
  transact('r', (tables) => rowsOf(tables.restorePoints, id).reverse().toArray());

/** Puts a character back as a point found it. What it replaces becomes a point too, readable or not. */
export const restore = (point: RestorePoint): Promise<unknown> =>
  change(async (draft) => {
    const { characterId } = point;
    const result = readRow('characters', point.character);
    if (!result.success) refuse('Mindkeep cannot read that restore point.');
    const stored = await draft.tables.characters.get(characterId);
    const character = { ...rulesOf(result.output).pause(result.output), binnedAt: null };
    const [before = null] = readable('characters', [stored]);
    draft.record(before, { character, report: report('data', 'Return to a restore point') });
    // What a file said since is no longer on the sheet, and must not pass for something removed here.
    for (const id of sourceIds(characterId)) draft.remove('sources', id);
    if (stored === undefined) return;
    await keepRestorePoint(draft.tables, {
      characterId,
      at: draft.now,
      reason: 'Before a restore',
      character: stored,
    });
  });
