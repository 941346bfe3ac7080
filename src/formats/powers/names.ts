import { nameKey } from '~/rules/common/words';
import { squeeze } from './columns';

const LONGEST_INDEX_LINE = 2_000;
const INDEX_LINE = /^(?:rank ?)?(\d{1,2})(?: ?[-–—:.)] ?| )(.+?)\.?$/iu;
const READS_LIKE_PROSE = /^\p{Lu}\p{Ll}.* (?!with|from|into|upon)\p{Ll}{4}/u;

/** A line of four words or more that stops at one which needs another. */
export const breaksOff = (text: string): boolean =>
  / (a|an|and|as|at|by|for|from|has|have|of|or|reach|than|the|to|with|your)$/.test(text.slice(-8)) &&
  text.split(' ', 4).length > 3;

export const couldBeName = (text: string): boolean =>
  text.length <= 60 &&
  text.split(' ').length <= 7 &&
  /^["“]?\d*\p{L}/u.test(text) &&
  !/[.,;:]["”)]?$/.test(text) &&
  !breaksOff(text);

type Indexed = { name: string; rank: string };

/** The names on a line of the index, such as "3 Far Call, Borrowed Eyes". */
export function indexedIn(line: string): Indexed[] {
  const [, rank = '', names = ''] = (line.length <= LONGEST_INDEX_LINE && INDEX_LINE.exec(line)) || [];
  const all = names.split(/ ?[,;] ?/).filter(Boolean);
  return all.every(couldBeName) ? all.map((name) => ({ name, rank })) : [];
}

/** What there is to tell a power's name by. */
type Clues = {
  /** The line over its stat line, and the line over that. */
  line: string;
  before: string;
  discipline: string;
  /** The index's names of its Rank that head no power, and whether other powers' lost names account for them. */
  spare: string[];
  allClaimed: boolean;
};

/** The end of a description, or a page's title, can pass for a name. The more so where the index has one to spare. */
export function isDoubtful({ line, before, discipline, spare, allClaimed }: Clues): boolean {
  const isProse = READS_LIKE_PROSE.test(line);
  const isTitle = nameKey(line) === nameKey(discipline);
  if (spare.length > 0) {
    const resembles = (name: string): boolean => squeeze(line).includes(squeeze(name).slice(0, 5));
    return isProse || isTitle || /[\d:]/.test(line) || !(allClaimed || spare.some(resembles));
  }
  const endsList = before.endsWith(':') || (/\d$/.test(line) && /\d$/.test(before));
  return endsList || (isTitle && !before) || (isProse && (line.split(' ').length > 3 || /[!?]$/.test(line)));
}
