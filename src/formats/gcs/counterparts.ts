import { nameKey } from '~/rules/common/words';

export type Row = { id: string; name: string };

/** Pairs new rows with old ones by id or else by name: GCS renews ids when it converts a file, and a row may have been added on both sides. */
export function counterparts<Old extends Row>(old: Old[], fresh: Row[]): Map<string, Old> {
  const byId = new Map(old.map((row) => [row.id, row]));
  const freshIds = new Set(fresh.map(({ id }) => id));
  const spare = old.filter((row) => !freshIds.has(row.id));
  return new Map(
    fresh.flatMap(({ id, name }) => {
      const key = nameKey(name);
      const at = byId.has(id) ? -1 : spare.findIndex((row) => nameKey(row.name) === key);
      const match = at < 0 ? byId.get(id) : spare.splice(at, 1)[0];
      return match ? [[id, match]] : [];
    }),
  );
}
