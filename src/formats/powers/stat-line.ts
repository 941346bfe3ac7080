import { nameKey } from '~/rules/common/words';
import { readCells } from './cells';
import { type Cells, headingOf } from './columns';

const LONGEST = 300;
const KEYWORDS = 'drain(?: cost)?(?!s|ed|ing)|(?<!drain )cost(?![a-z])|maintained|sustained|range(?![ds])';
const BEFORE_KEYWORD = new RegExp(`(?<![a-z])(?=${KEYWORDS})`, 'i');
const FIELD = new RegExp(`^(${KEYWORDS})[ :=]*(.*)$`, 'i');
/** A Rank that cannot be read ("3+", "II") still marks a stat line, for the player to fix. */
const RANK = /\d[\d+./–-]*|\?+|(?<= )(?:[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)/.source;
const HEAD = new RegExp(`^(\\p{L}[\\p{L}'’ :/&–—-]*?)[ :]{0,3}(?:\\(?rank ?)?(?:(${RANK})\\)?)?:?$`, 'iu');
/** A slip of the pen must not make a power granted or personal. */
const MISSPELT = [
  ['drain', /^d[rain]{3,5}\b/i],
  ['maintained', /^ma[in]{1,3}t/i],
  ['range', /^r[ange]{3,5}\b/i],
] as const;

/** `unread` is true when the line says something that has no field. */
export type StatLine = { cells: Cells & { discipline: string }; unread: boolean };

const partsOf = (line: string): string[] =>
  line
    .replace(/\.$/, '')
    .replace(/(?<=^[^,]*\d) ?\(([^()]*)\)/, ', $1')
    .split(/[;|•·]|(?<!\d),|,(?!\d)/)
    .flatMap((part) =>
      /^ ?(not (maintained|sustained)|granted) ?$/i.test(part) ? [] : part.split(BEFORE_KEYWORD),
    )
    .map((part) => part.replace(/^ | ?[–—-]? ?$/g, ''))
    .filter(Boolean);

/** Cuts "ESP 2, Drain 1, Range 25" into cells. Whether the line is one, or only looks like one, is judged below. */
export function cutStatLine(line: string): StatLine | null {
  if (line.length > LONGEST) return null;
  const [head = '', ...parts] = partsOf(line);
  const [, discipline, rank = ''] = HEAD.exec(head) ?? [];
  return discipline && !FIELD.test(head) ? withParts({ discipline, rank }, parts) : null;
}

function withParts(cells: StatLine['cells'], parts: string[]): StatLine {
  let unread = false;
  for (const part of parts) {
    const [, keyword, value = part] = FIELD.exec(part) ?? [];
    const column = headingOf(keyword ?? '')?.column ?? MISSPELT.find(([, slip]) => slip.test(part))?.[0];
    if (!column) unread = true;
    else if (column in cells) cells[column] += `, ${value}`;
    // A keyword with nothing after it must not pass for a blank, which would mean granted or personal.
    else cells[column] = value || (column === 'maintained' ? 'yes' : '?');
  }
  return { cells, unread };
}

/** "Telepathy 2, 3 points" may give a cost in other words, so it is not taken as granted until the player says so. */
export function doubtedDrain({ unread, text }: StatLine & { text: string }): Cells {
  const figure = unread && !/\bgranted\b/i.test(text) && partsOf(text).slice(1).find(mayBeCost);
  return figure ? { drain: `${figure}?` } : {};
}

const mayBeCost = (part: string): boolean => /\d|\b(costs?|points?|pp)\b/i.test(part) && !FIELD.test(part);

const hasKeyword = ({ cells }: StatLine): boolean =>
  'drain' in cells || 'maintained' in cells || 'range' in cells;

/** The text of each cell that cannot be read. */
const faults = ({ cells }: StatLine): string[] =>
  readCells({ ...cells, name: 'any' }).problems.map(({ column }) => cells[column] ?? '');

export const isOdd = (stat: StatLine): boolean => stat.unread || faults(stat).length > 0;

/** "2 per target" and "varies" are figures of a kind. "doubles at night" is prose. */
const isFigure = (text: string): boolean => /^\d|^\S*$/.test(text);

/** Sure enough to tell a new discipline by. Prose such as "At Rank 5, Drain 2" is not. */
export const isPlainStatLine = (stat: StatLine): boolean =>
  hasKeyword(stat) &&
  !stat.unread &&
  !/^(at|from|with|by|after|rank|level)\b/i.test(stat.cells.discipline) &&
  /^[\d?]/.test(stat.cells.rank ?? '') &&
  faults(stat).every(isFigure);

/** A stat line and the next line as one, where that is the rest of it. */
export function rejoined(line: string, next: string): string | undefined {
  const isCut = /(,|drain|range)$/i.test(line);
  if (!isCut && !FIELD.test(next)) return undefined;
  const whole = `${line}${isCut ? '' : ','} ${next}`;
  const stat = cutStatLine(whole);
  if (!stat?.cells.rank) return undefined;
  // "Range: Sight" and "Drain 2 per target" belong to the stat line, whatever is made of their values.
  if (/^(drain|cost|maintained|range) ?:|^(drain|cost) \d/i.test(next)) return whole;
  if (stat.unread) return undefined;
  const isClear = (text: string): boolean =>
    /^(\?|varies)$/i.test(text) || (line.endsWith(',') && isFigure(text));
  return faults(stat).every(isClear) ? whole : undefined;
}

export const holdsDrain = (line: string): boolean =>
  /\bdrain(?: ?[:=]|[ (]*(?:of )?(?:\d|\?|varies))|\d drain\b|^cost ?[:= ] ?\d/i.test(line);

const SMALL_WORDS =
  /\b(the|an?|your?|is|are|its?|this|that|can|may|if|when|at|from|with|by|for|to|costs?)\b/i;

export const isSentence = (line: string): boolean =>
  /^(at|from|with|by|after|for|if|when)\b/i.test(line) ||
  (SMALL_WORDS.test(line) && (/[.!?,]$/.test(line) || line.split(' ', 13).length > 12));

/** What can be made of a line that gives a Drain, but is neither a stat line nor a sentence. The player supplies the rest. */
export function strayStatLine(line: string, known: readonly string[]): StatLine | null {
  if (line.length > LONGEST || !holdsDrain(line) || isSentence(line)) return null;
  const parts = partsOf(line);
  const head = FIELD.test(parts[0] ?? '') ? '' : (parts.shift() ?? '');
  const discipline = known.find((name) => nameKey(head).startsWith(`${nameKey(name)} `)) ?? '';
  const rank = discipline && head.slice(discipline.length + 1);
  return { ...withParts({ discipline, rank }, parts), unread: true };
}

/** What stands over a line: a possible name, a sentence that is still going, or anything else. */
export type Above = 'name' | 'sentence' | 'other';

/** With a discipline that the page is known to use, an odd line is still a power, unless it is part of a sentence. */
export function isStatLine(
  stat: StatLine,
  line: string,
  above: Above,
  disciplines: ReadonlyMap<string, string>,
): boolean {
  const { discipline, rank = '', drain } = stat.cells;
  if (!disciplines.has(nameKey(discipline))) return false;
  // "Telepathy II" by itself is a name.
  if (!/^[\d?]/.test(rank) && !/^[^,]*, ?(drain|maintained|range)/i.test(line)) return false;
  if (drain !== undefined && isFigure(drain)) return true;
  const endsSentence = /[.!?]$/.test(line);
  if (above === 'name') return hasKeyword(stat) || !stat.unread || !endsSentence;
  if (above === 'sentence' && !hasKeyword(stat)) return false;
  return !isOdd(stat) || !(endsSentence || /, (and|but|or|so|however|which|you|the|it)\b/i.test(line));
}
