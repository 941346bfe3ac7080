import { nameKey } from '~/rules/common/words';
import { readCells } from './cells';
import type { Cells } from './columns';

const LONGEST = 300;
const KEYWORD = /(?<![a-z])(?=drain|maintained|range(?!d))/i;
const HEAD = /^(\p{L}[\p{L}'’ :–—-]*?)[ :]*(?:\(?rank ?)?(\d+\)?|\?+)?$/iu;

/** `unread` is true when the line says something that has no field. */
export type StatLine = { cells: Cells & { discipline: string }; unread: boolean };

/** Cuts "ESP 2, Drain 1, Range 25" into cells. Whether the line is one, or only looks like one, is judged below. */
export function cutStatLine(line: string): StatLine | null {
  if (line.length > LONGEST) return null;
  const [head = '', ...parts] = line
    .replace(/\.$/, '')
    .split(/[;|•·]|,(?!\d{3}\b)/)
    .flatMap((part) => (/^ ?not maintained ?$/i.test(part) ? [] : part.split(KEYWORD)))
    .map((part) => part.replace(/^ | ?[–—-]? ?$/g, ''))
    .filter(Boolean);
  const [, discipline, rank = ''] = HEAD.exec(head) ?? [];
  if (!discipline) return null;

  const cells: StatLine['cells'] = { discipline, rank: rank.replace(')', '') };
  let unread = false;
  for (const part of parts) {
    const [, keyword, value = ''] = /^(drain|maintained|range(?!d))[ :=]*(.*)$/i.exec(part) ?? [];
    const column = keyword?.toLowerCase() as 'drain' | 'maintained' | 'range' | undefined;
    if (!column) unread = true;
    else if (column in cells) cells[column] += `, ${value}`;
    // A keyword with nothing after it must not pass for a blank, which would mean granted or personal.
    else cells[column] = value || (column === 'maintained' ? 'yes' : '?');
  }
  return { cells, unread };
}

const hasKeyword = ({ cells }: StatLine): boolean =>
  'drain' in cells || 'maintained' in cells || 'range' in cells;

/** Sure enough to tell a new discipline by. Prose such as "At Rank 5, Drain 2" is not. */
export const isPlainStatLine = (stat: StatLine): boolean =>
  hasKeyword(stat) &&
  !stat.unread &&
  !/^(at|from|with|by|after|rank|level)\b/i.test(stat.cells.discipline) &&
  stat.cells.rank !== '' &&
  readCells({ ...stat.cells, name: 'any' }).problems.every(({ column }) =>
    /^\d|^\S*$/.test(stat.cells[column] ?? ''),
  );

/** With a discipline that the page is known to use, an odd line is still a power, for the player to fix. */
export function isStatLine(stat: StatLine, line: string, disciplines: ReadonlyMap<string, string>): boolean {
  if (!disciplines.has(nameKey(stat.cells.discipline))) return false;
  if (!stat.cells.rank) return hasKeyword(stat) && /^[^,]*, ?(drain|maintained|range)/i.test(line);
  return hasKeyword(stat) || !stat.unread || !/[.!?]$/.test(line);
}
