import type { Character } from '~/rules/character';
import { boundsOf, type RestorePoint, type Tables } from './db';
import type { Change } from './history';

export const RESTORE_POINTS_KEPT = 20;

export async function keepRestorePoint(tables: Tables, point: RestorePoint): Promise<void> {
  await tables.restorePoints.put(point);
  const keys = await tables.restorePoints
    .where(':id')
    .between(...boundsOf(point.characterId))
    .primaryKeys();
  await tables.restorePoints.bulkDelete(keys.slice(0, -RESTORE_POINTS_KEPT));
}

const dayOf = (time: number): string => new Date(time).toDateString();

/** The first change of each day keeps the character as the day found it. */
export const keepDailyPoints = (tables: Tables, changes: Change[], now: number): Promise<void>[] =>
  changes
    .filter(({ table, before, after }) => table === 'characters' && before && after)
    .filter(({ before }) => dayOf((before as Character).updatedAt) !== dayOf(now))
    .map(({ key, before }) =>
      keepRestorePoint(tables, {
        characterId: key as string,
        at: now,
        reason: 'Before the day’s play',
        character: before,
      }),
    );
