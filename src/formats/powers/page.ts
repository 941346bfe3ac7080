import { compact } from 'es-toolkit';
import { clipped } from '~/formats/file/field-names';
import { withoutMarkdown } from '~/formats/markdown';
import { listed, nameKey, sameName } from '~/rules/common/words';
import { tidy } from './cells';
import type { Column } from './columns';
import { checkCount, type Listed, type Listing } from './listing';
import { breaksOff, couldBeName, indexedIn, isDoubtful } from './names';
import {
  type Above,
  cutStatLine,
  doubtedDrain,
  holdsDrain,
  isOdd,
  isPlainStatLine,
  isSentence,
  isStatLine,
  rejoined,
  type StatLine,
  strayStatLine,
} from './stat-line';

const SOUNDS_PSIONIC = /^\p{L}+(kinesis|pathy|portation|metabolism|sentience|creativity|mancy)$/iu;
/** Shorter lines were ended on purpose. */
const WRAPPED_WIDTH = 40;
const MOST_SPARE_NAMES = 200;
/** A stat line says these by leaving them out too. */
const ALWAYS_STATED: Column[] = ['name', 'discipline', 'rank', 'drain', 'maintained'];

type Line = { number: number; text: string; stat: StatLine | null };

/** A stat line, with its place among the lines. */
type Found = StatLine & { number: number; text: string; at: number };

/** The disciplines of this page by key, each in its proper spelling. */
function disciplinesOf(lines: Line[], known: readonly string[]): Map<string, string> {
  // A discipline whose powers are all granted shows itself only as the page's title, or by the ring of its name.
  const title = nameKey(lines[0]?.text ?? '');
  const isMisspelt = ({ cells: { discipline, rank } }: StatLine): boolean =>
    /^\p{L}{7,} \d+$/u.test(`${discipline} ${rank}`) &&
    known.some((name) => sameName(name.slice(0, 6), discipline.slice(0, 6)));
  const found = lines
    .flatMap(({ stat }) => (stat && !known.includes(stat.cells.discipline) ? stat : []))
    .filter(
      (stat) =>
        isPlainStatLine(stat) ||
        isMisspelt(stat) ||
        nameKey(stat.cells.discipline) === title ||
        SOUNDS_PSIONIC.test(stat.cells.discipline),
    );
  return new Map(
    [...found.map(({ cells }) => cells.discipline).reverse(), ...known].map((name) => [nameKey(name), name]),
  );
}

/** "Hurl (Psychokinesis 1, Drain 1): You throw" is a name, a stat line and a paragraph. */
function splitAtBrackets(line: Line, known: readonly string[]): Line[] {
  const [, name = '', text = '', prose] = /^([^()]{1,60}?) ?\(([^()]+)\)[ :.–—-]*(.*)$/.exec(line.text) ?? [];
  const stat = cutStatLine(text);
  const isGranted = !prose && stat?.cells.rank && known.some((one) => sameName(one, stat.cells.discipline));
  if (!stat || !couldBeName(name) || isSentence(name) || !(isPlainStatLine(stat) || isGranted)) return [line];
  const plain = (words: string): Line => ({ ...line, text: words, stat: null });
  return [plain(name), { ...line, text, stat }, ...(prose ? [plain(prose)] : [])];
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

/** The lines that say anything, with each stat line made whole, however many lines it was spread over. */
function linesOf(page: string, known: readonly string[]): Line[] {
  const lines: Line[] = [];
  /** The latest stat line, until something other than "Label: value" follows it. */
  let open: Line | undefined;
  page.split('\n').forEach((raw, i) => {
    const text = withoutMarkdown(tidy(raw.replace(/[\u200B\uFEFF\u00AD]/g, '')));
    if (!text) return;
    const bare = text.replace(/^[-*•] /, '');
    const whole = open && rejoined(open.text, bare);
    if (open && whole) {
      Object.assign(open, { text: whole, stat: cutStatLine(whole) });
      return;
    }
    const line = { number: i + 1, text, stat: cutStatLine(bare) };
    const isLabelled = /^[\p{L} ]{1,20}: /u.test(bare) && !holdsDrain(bare);
    lines.push(...splitAtBrackets(line, known).flatMap((part) => splitOffName(part, known)));
    const last = lines.at(-1);
    if (!(open && isLabelled)) open = last?.stat ? last : undefined;
    if (open === line) line.text = bare;
  });
  return lines;
}

function statLinesIn(lines: Line[], disciplines: ReadonlyMap<string, string>): Found[] {
  const found: Found[] = [];
  const names = [...disciplines.values()];
  for (const [at, { stat, number, text }] of lines.entries()) {
    const over = lines[at - 1]?.text ?? '';
    const above: Above = couldBeName(over) ? 'name' : breaksOff(over) ? 'sentence' : 'other';
    const isSure = stat && isStatLine(stat, text, above, disciplines);
    const own = isSure ? stat : above !== 'sentence' && strayStatLine(text, names);
    const last = found.at(-1);
    const isGranted = last && !('drain' in last.cells);
    // A Drain in the text of a power that seemed granted may be its own. The whole line is no figure, so it is asked about.
    if (isGranted && (own ? /^(drain|cost)/i.test(text) : holdsDrain(text))) last.cells.drain = clipped(text);
    else if (own) found.push({ ...own, number, text, at });
  }
  return found;
}

/** Where the title of a page stands, if this power is the first on its page. Several pages may be pasted at once. */
function openingOf(lines: Line[], { cells, at }: Found, previous: Found | undefined): number | undefined {
  if (!previous) return 0;
  if (sameName(previous.cells.discipline, cells.discipline)) return undefined;
  const title = lines
    .slice(previous.at + 1, at - 1)
    .findIndex(({ text }) => sameName(text.replace(/ (powers|discipline)$/i, ''), cells.discipline));
  return title < 0 ? undefined : previous.at + 1 + title;
}

/** A line that was broken only for its width goes on in the next. */
const paragraphs = (lines: Line[]): string =>
  lines
    .map(({ text, number }, i) => {
      const next = lines[i + 1];
      if (!next) return text;
      const end = text.length >= WRAPPED_WIDTH ? text.slice(-1) : '';
      const goesOn = /^\p{Ll}/u.test(next.text)
        ? /[\p{L}\d,;]/u.test(end)
        : next.number === number + 1 && /[\p{Ll},]/u.test(end);
      return text + (goesOn ? ' ' : '\n\n');
    })
    .join('');

/** Reads powers laid out as a name, a stat line and paragraphs. Null when the text has no stat line. */
export function readPage(text: string, known: readonly string[]): Listing | null {
  const lines = linesOf(text, known);
  const disciplines = disciplinesOf(lines, known);
  const found = statLinesIn(lines, disciplines);
  if (!found.some(({ cells }) => cells.discipline)) return null;
  checkCount(found.length);

  let page = 0;
  const stats = found.map((stat, i) => {
    const previous = found[i - 1];
    const opening = openingOf(lines, stat, previous);
    page = opening ?? page;
    const [before = '', line = ''] = [2, 1].map((up) =>
      stat.at - up > (previous?.at ?? -1) ? lines[stat.at - up]?.text : '',
    );
    // A tier is one Rank of one page.
    return { ...stat, opening, before, line, tier: `${page} ${stat.cells.rank}` };
  });
  const index = new Map(
    stats.flatMap(({ opening, at }) =>
      lines
        .slice(opening ?? at, at)
        .flatMap(({ text }) => indexedIn(text))
        .map(({ name, rank }) => [nameKey(name), { name, tier: `${opening} ${rank}` }] as const),
    ),
  );
  const taken = new Set(stats.map(({ line }) => nameKey(line)));
  const unmatched = [...index]
    .flatMap(([key, entry]) => (taken.has(key) ? [] : entry))
    .slice(0, MOST_SPARE_NAMES);
  const lost = new Map<string, number>();
  for (const { line, tier } of stats) if (!couldBeName(line)) lost.set(tier, (lost.get(tier) ?? 0) + 1);

  const named = stats.map((stat) => {
    const { line, before, tier, cells } = stat;
    if (index.has(nameKey(line))) return { ...stat, name: line, ideas: [] };
    const spare = unmatched.filter((entry) => entry.tier === tier).map(({ name }) => name);
    if (!couldBeName(line)) return { ...stat, name: '', ideas: spare };
    const allClaimed = (lost.get(tier) ?? 0) >= spare.length;
    return isDoubtful({ line, before, discipline: cells.discipline, spare, allClaimed })
      ? { ...stat, name: '', ideas: [...spare, line] }
      : { ...stat, name: line, ideas: [] };
  });
  const startOf = ({ at, name }: { at: number; name: string }): number => at - (name ? 1 : 0);

  const powers = named.map((stat, i): Listed => {
    const next = named[i + 1];
    const prose = paragraphs(lines.slice(stat.at + 1, next && (next.opening ?? startOf(next))));
    // Whatever the player makes of an odd stat line, its own words stay with the power.
    const description = [isOdd(stat) && stat.text, prose].filter(Boolean).join('\n\n');
    const discipline = disciplines.get(nameKey(stat.cells.discipline));
    return {
      where: `Line ${stat.number}`,
      source: stat.text,
      cells: { ...doubtedDrain(stat), ...stat.cells, discipline, name: stat.name, description },
      stated: [
        ...ALWAYS_STATED,
        ...compact([!!stat.cells.range && 'range', !!prose && 'description'] as const),
      ],
      nameIdeas: stat.ideas,
    };
  });
  const openings = named.flatMap((stat) =>
    stat.opening === undefined ? [] : lines.slice(stat.opening, startOf(stat)),
  );

  const offered = new Set(powers.flatMap(({ nameIdeas }) => nameIdeas));
  const absent = unmatched.map(({ name }) => name).filter((name) => !offered.has(name));
  const unread = named.filter((stat) => stat.unread).map((stat) => `“${stat.text}”`);
  const statLines = new Set(found.map(({ at }) => at));
  const mentions = lines.filter(({ text }, at) => !statLines.has(at) && holdsDrain(text));
  const notes = [
    mentions.length > 0 &&
      `A Drain is also mentioned in ${listed(mentions.slice(0, 20).map(({ number, text }) => `line ${number} (“${clipped(text)}”)`))}. That stays in the description: if it is a power, give it a stat line of its own.`,
    absent.length > 0 && `The index lists ${listed(absent)}, but no stat line was found under that name.`,
    unread.length > 0 &&
      `Mindkeep has no field for part of ${listed(unread.slice(0, 20))}, so that line opens the description.`,
    'A page does not say what is rolled, so for a new power you choose in play. Edit the power to set it.',
  ].filter((note) => note !== false);
  return { powers, preface: paragraphs(openings), notes };
}
