import { outerText } from '~/formats/brackets';
import { type Field, fieldsFrom, loose } from './fields';
import { endsSentence, type Found, findLabels, isSentence } from './find-labels';
import type { Key } from './labels';
import { linesOf } from './lines';

/** One creature: the `heading` over its figures, which starts with its name, its fields, and its text as pasted. */
export type Block = { heading: string[]; fields: Field[]; source: string };

/** A creature has one of each, so a second belongs to the next creature, or to a second set of figures. */
const ONCE = new Set<Key>(['name', 'challenge', 'hitDice', 'hitPoints', 'initiative', 'ac']);
const CORE: Key[][] = [
  ['hitDice', 'hitPoints'],
  ['ac'],
  ['initiative'],
  ['saves'],
  ['scores'],
  ['attack', 'fullAttack'],
];

const kindOf = ({ key, label, at, from }: Found): string | undefined => {
  if (key === 'saves' || key === 'scores') return /^(fort|str)/i.test(label) ? key : undefined;
  return ONCE.has(key) && from > at ? key : undefined;
};

const coreIn = (run: Found[]): boolean[] => CORE.map((keys) => run.some(({ key }) => keys.includes(key)));

function isCreature(run: Found[]): boolean {
  const [hitPoints, ac, ...others] = coreIn(run);
  return !!(hitPoints && ac) || (!!(hitPoints || ac) && others.filter(Boolean).length >= 2);
}

const opens = ({ key, title, at, from }: Found): boolean =>
  key === 'name' || title !== undefined || (key === 'kind' && at === from);

/** "Hit Dice: 2d8 (9 hp)" and "hp 9 (2d8)" each give both. */
const GIVES_BOTH = /^[: ]*[\d/]+( ?d[\d+ -]+\(\d| \(\d+( HD|d))/;
const MOST_OPENING_LABELS = 4;

/** Takes from a run's end the labels under a blank line and a name: they open the next creature, though none repeats. */
function takeOpening(text: string, run: Found[], next: Found): Found[] {
  const gapBefore = (i: number): string => text.slice(run[i - 1]?.from, (run[i] ?? next).at);
  if (opens(next)) return [];
  for (let i = run.length; i > Math.max(0, run.length - MOST_OPENING_LABELS); i--)
    if (/\n\n\p{L}[^\n]*\n([^\n]+\n){0,3}\n?$/u.test(gapBefore(i).slice(-300))) return run.splice(i);
  return [];
}

/** Cuts wherever a creature could begin. */
function runsOf(text: string, labels: Found[]): Found[][] {
  const runs: Found[][] = [];
  let seen = new Set<string | undefined>();
  let hasFigures = false;
  for (const label of labels) {
    const kind = kindOf(label);
    if (runs.length === 0 || (kind && seen.has(kind)) || (opens(label) && hasFigures)) {
      const opening = takeOpening(text, runs.at(-1) ?? [], label);
      runs.push(opening);
      [seen, hasFigures] = [new Set(opening.map(kindOf)), false];
    }
    runs.at(-1)?.push(label);
    seen.add(kind);
    if (kind?.startsWith('hit') && GIVES_BOTH.test(text.slice(label.from, label.from + 40)))
      seen.add('hitDice').add('hitPoints');
    hasFigures ||= CORE.some((keys) => keys.includes(label.key));
  }
  return runs;
}

const couldBeName = (line: string): boolean => {
  const outer = outerText(line);
  return (
    /^\W?\d*[\p{L}░]/u.test(outer) &&
    outer.replaceAll('░', '').length <= 80 &&
    !endsSentence(outer) &&
    !/[,:]$/.test(outer) &&
    !(isSentence(outer) && / \p{Ll}{4}/u.test(outer))
  );
};

/** "Male human psionist 9" stands between a name and its figures. */
const isClassLine = (line: string): boolean =>
  /^(fe)?male\b|\p{L} ?\d\d?(-\d+)?$|\d(st|nd|rd|th)-level \w+$|^\(/iu.test(line);

const MOST_HEADING_LINES = 5;

type Opening = { at: number; heading: string[] };

/** Where a creature's text begins, and the words before its first label. They lie after `floor`. */
function openingOf(text: string, { key, at, title }: Found, floor: number): Opening {
  const lead = text.lastIndexOf('\n', at - 1) + 1;
  const own = title ?? text.slice(Math.max(floor, Math.min(lead, at)), at).replace(/^• /, '');
  const opening = { at: at - own.length, heading: own.trim() ? [own.trim()] : [] };
  if (key === 'name' || (own.trim() && !/^(fe)?male\b/i.test(own))) return opening;
  const above = text
    .slice(floor, opening.at)
    .split('\n')
    .slice(floor > 0 ? 1 : 0, -1);
  let place = opening.at;
  for (const line of above.reverse()) {
    place -= line.length + 1;
    if (!line) continue;
    if (!couldBeName(line) || opening.heading.length >= MOST_HEADING_LINES) break;
    opening.heading.unshift(line);
    opening.at = place;
    if (!isClassLine(line) || /, \d\w\w-level/i.test(line)) break;
  }
  return opening;
}

/** A label of a run that is no creature joins the one before, but never takes the place of one of its figures. */
function folded(into: Found[], run: Found[]): void {
  const taken = new Set(into.map(({ key }) => key));
  const isSecond = ({ key }: Found): boolean =>
    taken.has(key) && (ONCE.has(key) || CORE.flat().includes(key) || key === 'kind');
  const isSecondSet = run.filter(isSecond).length > 1;
  for (const label of run)
    into.push(isSecond(label) || (isSecondSet && taken.has(label.key)) ? { ...label, key: 'again' } : label);
}

/** The creatures of a text, in any of the layouts. None where it is no stat block. */
export function blocksOf(pasted: string): Block[] {
  const lines = linesOf(pasted);
  const text = lines.map((line) => line.text).join('\n');
  const creatures: (Opening & { labels: Found[] })[] = [];
  let [floor, strays]: [number, Found[]] = [0, []];
  for (const run of runsOf(text, findLabels(text))) {
    const last = creatures.at(-1);
    // A name and hit points may come before a line of size and type.
    const labels =
      strays.length < 10 &&
      !run.some((one) => kindOf(one) && strays.some((stray) => kindOf(stray) === kindOf(one))) &&
      !run[0]?.title
        ? [...strays, ...run]
        : run;
    const first = labels.findIndex(({ key }) => key !== 'heading' && key !== 'prose' && key !== 'ability');
    const opening =
      labels[first] && isCreature(labels)
        ? openingOf(
            text,
            labels[first],
            first > 0 ? (labels[first - 1]?.from ?? 0) : labels === run ? floor : 0,
          )
        : undefined;
    const isNamed = opening?.heading.length || labels.some(({ key }) => key === 'name');
    if (opening && (!last || isNamed || coreIn(labels).filter(Boolean).length >= 5)) {
      creatures.push({ ...opening, labels: labels.slice(first) });
      strays = [];
    } else if (last) folded(last.labels, run);
    else strays = run;
    floor = run.at(-1)?.from ?? floor;
  }

  // Places are asked for in order, so one walk down the lines finds them all.
  let [line, lineEnd] = [0, lines[0]?.text.length ?? 0];
  function lineOf(place: number): number {
    while (lineEnd < place) lineEnd += 1 + (lines[++line]?.text.length ?? 0);
    return line;
  }
  return creatures.map(({ at, heading, labels }, i) => {
    const next = creatures[i + 1];
    const end = next?.at ?? text.length;
    const top = i > 0 ? lineOf(at) : 0;
    const own = lines.slice(top, next && Math.max(top + 1, lineOf(end)));
    return {
      heading,
      fields: [
        ...(i === 0 ? loose(text.slice(0, at)) : []),
        ...labels.flatMap((label, n) => fieldsFrom(text, label, labels[n + 1]?.at ?? end)),
      ],
      source: own
        .map(({ raw }) => raw)
        .join('\n')
        .trim(),
    };
  });
}
