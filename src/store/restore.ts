import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { readRow } from '~/schema/migrate';
import type { RestorePoint } from '~/storage/db';
import { readable } from '~/storage/read';
import { keepRestorePoint } from '~/storage/restore-points';
import { paused } from '~/storage/undo';
import { change } from './actions';

/** Puts a character back as a point found it. What it replaces becomes a point too, readable or not. */
export const restore = (point: RestorePoint): Promise<unknown> =>
  change(async (draft) => {
    const { characterId } = point;
    const result = readRow('characters', paused(point.character));
    if (!result.success) refuse('Mindkeep cannot read that restore point.');
    const stored = await draft.tables.characters.get(characterId);
    const character = { ...result.output, binnedAt: null };
    const [before = null] = readable('characters', [stored]);
    draft.record(before, { character, report: report('data', 'Return to a restore point') });
    if (stored === undefined) return;
    await keepRestorePoint(draft.tables, {
      characterId,
      at: draft.now,
      reason: 'Before a restore',
      character: stored,
    });
  });
