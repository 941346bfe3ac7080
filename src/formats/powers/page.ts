import { listed, nameKey } from '~/rules/common/words';
import { readCells, tidy } from './cells';
import { checkCount, type Listed, type Listing } from './listing';
import { cutStatLine, isPlainStatLine, isStatLine, type StatLine } from './stat-line';

const INDEX_LINE = /^(?:rank ?)?(\d{1,2})(?: ?[-–—:.)] ?| )(\p{L}[^.]*)\.?$/iu;
const READS_LIKE_PROSE = /^\p{Lu}\p{Ll}.* (?!with|from|into|upon)\p{Ll}{4}/u;
const SOUNDS_PSIONIC = /^\p{L}+(kinesis|pathy|portation|metabolism|sentience|creativity|mancy)$/iu;

type Line = { number: number; text: string; stat: StatLine | null };

const couldBeName = (text: string): boolean =>
  text.length <= 60 &&
  text.split(' ').length <= 7 &&
  /^["“]?\p{L}/u.test(text) &&
  !/[.,;:]["”)]?$/.test(text);

/** The disciplines of this page by key, each in its proper spelling. */
function disciplinesOf(lines: Line[], known: readonly string[]): Map<string, string> {
  // A discipline whose powers are all granted shows itself only as the page's title, or by the ring of its name.
  const title = nameKey(lines[0]?.text ?? '');
  const found = lines
    .flatMap(({ stat }) => stat ?? [])
    .filter(
      (stat) =>
        isPlainStatLine(stat) ||
        nameKey(stat.cells.discipline) === title ||
        SOUNDS_PSIONIC.test(stat.cells.discipline),
    );
  return new Map(
    [...found.map(({ cells }) => cells.discipline).reverse(), ...known].map((name) => [nameKey(name), name]),
  );
}

/** "Hurl: Psychokinesis 1, Drain 1" has lost the break between its name and its stat line. */
function splitOffName(line: Line, known: readonly string[]): Line[] {
  const { stat } = line;
  const head = stat?.cells.discipline ?? '';
  const discipline = known.find((name) => head.toLowerCase().endsWith(` ${name.toLowerCase()}`));
  if (!stat || !discipline || !isPlainStatLine(stat)) return [line];
  return [
    { ...line, text: head.slice(0, -discipline.length).replace(/[ :–—-]+$/, ''), stat: null },
    { ...line, stat: { ...stat, cells: { ...stat.cells, discipline } } },
  ];
}

/** The names that the opening index gives, by key, with their Ranks. */
function indexOf(opening: Line[]): Map<string, { name: string; rank: string }> {
  return new Map(
    opening.flatMap(({ text }) => {
      const [, rank = '', names = ''] = INDEX_LINE.exec(text) ?? [];
      const all = names.split(/ ?[,;] ?/).filter(Boolean);
      return all.every(couldBeName) ? all.map((name) => [nameKey(name), { name, rank }] as const) : [];
    }),
  );
}

const paragraphs = (lines: Line[]): string => lines.map(({ text }) => text).join('\n\n');

/** Reads powers laid out as a name, a stat line and paragraphs. Null when the text has no stat line. */
export function readPage(text: string, known: readonly string[]): Listing | null {
  const lines = text.split('\n').flatMap((raw, i) => {
    const line = tidy(raw.replace(/[\u200B\uFEFF\u00AD]/g, ''));
    return line ? splitOffName({ number: i + 1, text: line, stat: cutStatLine(line) }, known) : [];
  });
  const disciplines = disciplinesOf(lines, known);
  const stats = lines.flatMap(({ stat, ...line }, at) =>
    stat && isStatLine(stat, line.text, disciplines) ? [{ ...line, ...stat, at }] : [],
  );
  const [first] = stats;
  if (!first) return null;
  checkCount(stats.length);

  const index = indexOf(lines.slice(0, first.at));
  const above = stats.map(({ at }, i) => (stats[i - 1]?.at === at - 1 ? '' : (lines[at - 1]?.text ?? '')));
  const taken = new Set(above.map(nameKey));
  const unmatched = [...index].flatMap(([key, entry]) => (taken.has(key) ? [] : entry)).slice(0, 200);

  const named = stats.map((stat, i) => {
    const line = above[i] ?? '';
    const ideas = unmatched.filter(({ rank }) => rank === stat.cells.rank).map(({ name }) => name);
    if (index.has(nameKey(line))) return { ...stat, name: line, ideas: [] };
    if (!couldBeName(line)) return { ...stat, name: '', ideas };
    // The end of a description can pass for a name. The more so where the index has a name to spare.
    const isProse = READS_LIKE_PROSE.test(line);
    const doubtful =
      ideas.length > 0
        ? isProse || disciplines.has(nameKey(line)) || /[\d:]/.test(line)
        : isProse && (line.split(' ').length > 3 || /[!?]$/.test(line));
    return doubtful ? { ...stat, name: '', ideas: [...ideas, line] } : { ...stat, name: line, ideas: [] };
  });
  const startOf = (i: number): number => (named[i] ? named[i].at - (named[i].name ? 1 : 0) : lines.length);

  const powers = named.map((stat, i): Listed => {
    const discipline = disciplines.get(nameKey(stat.cells.discipline));
    const cells = { ...stat.cells, discipline, name: stat.name };
    // Whatever the player makes of an odd stat line, its own words stay with the power.
    const odd = stat.unread || readCells({ ...cells, name: 'any' }).problems.length > 0;
    const description = paragraphs(lines.slice(stat.at + (odd ? 0 : 1), startOf(i + 1)));
    return {
      where: `Line ${stat.number}`,
      source: stat.text,
      cells: { ...cells, description },
      nameIdeas: stat.ideas,
    };
  });

  const offered = new Set(powers.flatMap(({ nameIdeas }) => nameIdeas));
  const absent = unmatched.map(({ name }) => name).filter((name) => !offered.has(name));
  const unread = named.filter((stat) => stat.unread).map((stat) => `“${stat.text}”`);
  const notes = [
    absent.length > 0 && `The index lists ${listed(absent)}, but no stat line was found under that name.`,
    unread.length > 0 &&
      `Mindkeep has no field for part of ${listed(unread.slice(0, 20))}, so that line opens the description.`,
    'Stat lines do not say what is rolled, so these powers get an optional roll. Edit a power to set it.',
  ].filter((note) => note !== false);
  return { powers, preface: paragraphs(lines.slice(0, startOf(0))), notes };
}
