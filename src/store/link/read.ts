import type { Link, LinkRows } from '~/schema/link';
import type { StagedRows } from '~/storage/staged-rows';

/** Some rows of one of the link's tables, as the draft has them. Those that are not there are left out. */
export async function readRows<T extends keyof LinkRows>(
  draft: StagedRows,
  table: T,
  ids: string[],
): Promise<LinkRows[T][]> {
  const [stored, changes] = [await draft.tables[table].bulkGet(ids), await draft.changes()];
  const staged = new Map(changes.filter((one) => one.table === table).map(({ key, after }) => [key, after]));
  return ids.flatMap((id, i) => (staged.has(id) ? staged.get(id) : stored[i]) ?? []) as LinkRows[T][];
}

/** This device's link, if it has one in that role. */
export async function readLink<R extends Link['role']>(
  draft: StagedRows,
  role?: R,
): Promise<Extract<Link, { role: R }> | undefined> {
  const [link] = await readRows(draft, 'link', ['link']);
  return !role || link?.role === role ? (link as Extract<Link, { role: R }> | undefined) : undefined;
}
