import type { Character } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { type RestorePoint, rowsOf, type Tables } from './db';
import type { RowChange } from './history';

export const RESTORE_POINTS_KEPT = 20;

export async function keepRestorePoint(tables: Tables, point: RestorePoint): Promise<void> {
  // An action that takes its own point, as an import does, says more than "the day's play".
  if (await tables.restorePoints.get([point.characterId, point.at])) return;
  await tables.restorePoints.put(point);
  const keys = await rowsOf(tables.restorePoints, point.characterId).primaryKeys();
  await tables.restorePoints.bulkDelete(keys.slice(0, -RESTORE_POINTS_KEPT));
}

const dayOf = (time: number): string => new Date(time).toDateString();

function reasonToKeep(before: Character, now: number): string | undefined {
  if (before.format < FORMAT) return 'Before a change of format';
  return dayOf(before.updatedAt) === dayOf(now) ? undefined : 'Before the day’s play';
}

/** Keeps a character as it was before its first change of the day, and before it is first written in a new format. */
export const keepDuePoints = (tables: Tables, changes: RowChange[], now: number): Promise<void>[] =>
  changes.flatMap(({ table, key, before, after }) => {
    const reason = table === 'characters' && !!before && !!after && reasonToKeep(before as Character, now);
    return reason
      ? keepRestorePoint(tables, { characterId: key as string, at: now, reason, character: before })
      : [];
  });
