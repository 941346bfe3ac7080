import { cutAt, outerText } from '~/formats/brackets';
import { isNothing, notUnderstood, numberIn } from '~/formats/statblock/text';
import { by, type Change, only } from '~/rules/common/effects/effects';
import { add } from '~/rules/common/rolls/modifiers';
import { ABILITIES, type Ability, SAVES, type Save } from '~/rules/d20/psi/power';

export type Figure =
  | Ability
  | Save
  | 'hitPoints'
  | 'characterLevel'
  | 'classLevel'
  | 'bonusRanks'
  | 'initiative'
  | 'ac'
  | 'touchAc'
  | 'flatFootedAc';

/** Null is a score that the creature lacks, or an AC that is left to be estimated. */
export type Figures = Partial<Record<Figure, number | null>>;

/** `changes` are the bonuses that count only at times, such as "+4 against poison". */
export type FiguresRead = { figures: Figures; doubts: string[]; changes: Change[] };

/** A text that is used up piece by piece, so that whatever is left over can be marked. */
function reader(text: string) {
  let rest = text;
  return {
    take(pattern: RegExp): (string | undefined)[] {
      const found = pattern.exec(rest) ?? [];
      rest = rest.replace(pattern, ';');
      return [...found];
    },
    /** What is left, as clauses. */
    left: (): string[] =>
      cutAt(rest.replace(/\([\s;,]*\)/g, ''), /[;\n]|(?=\()|(?<=\))|, (?=[+-]\d)/g)
        .map((words) => words.replace(/^[ ,.(]+|(?<![ ,.)])[ ,.)]+$/g, ''))
        .filter((words) => !isNothing(words)),
  };
}

const SITUATION =
  /^([+-]\d{1,3}) ([a-z ]{0,40}?)\b(?:vs\.?|versus|against|(?=when|while|if|in |with)) ?(.{1,150})$/i;

/** "+4 racial bonus vs. poison" as its number, the words between, and when it counts. */
function situationIn(words: string): { value: number; between: string; when: string } | undefined {
  const [, value = '', between = '', when] = SITUATION.exec(words) ?? [];
  if (!when) return undefined;
  return {
    value: numberIn(value),
    between,
    when: /^(when|while|if|in|with)\b/i.test(when) ? when : `against ${when}`,
  };
}

const NUMBER = '\\d{1,3}(?:,\\d{3})+|\\d+';
const DICE =
  /(?<!\d)(?:(\d+)\/(\d+) ?|(\d+) ?)d(\d+)((?: ?[+-] ?(?:\d{1,3}(?:,\d{3})+|\d+)(?![\d/]| ?d\d))*)/gi;

/** "6d8+36 (63 hp)" under Hit Dice, and "63 (6d8+36)" or "63 (6 HD)" under hit points. */
export function readVitality(hitDice: string, hitPoints: string): FiguresRead {
  const [dice, points] = [reader(hitDice), reader(hitPoints)];
  const [, inDice] = dice.take(new RegExp(`\\((?:hp )?(${NUMBER})(?: ?(?:hp|hit points))?\\)`, 'i'));
  const [, now, most] = points.take(
    new RegExp(`^(${NUMBER})(?![\\d,]?\\d| ?d\\d)(?: ?(?:/|of) ?(\\d+))?(?: ?hp| each)?`, 'i'),
  );
  const [, inPoints] = now ? [] : points.take(/\((\d+)(?: ?hp)?\)/i);
  const terms = [...(hitDice.match(DICE) ? hitDice : hitPoints).matchAll(DICE)].map(
    ([, over, under, count, sides, plus]) => ({
      count: count ? Number(count) : Number(over) / Number(under),
      sides: Number(sides),
      bonus: add((plus?.match(/[+-][ \d,]+/g) ?? []).map(numberIn)),
    }),
  );
  const [, counted] = /(\d+) HD\b/i.exec(`${hitPoints} ${hitDice}`) ?? /^(\d+)(?= ?\(|$)/.exec(hitDice) ?? [];
  const level = counted
    ? Number(counted)
    : terms.length > 0
      ? Math.max(1, Math.floor(add(terms.map(({ count }) => count))))
      : undefined;
  const stated = most ?? now ?? inDice ?? inPoints;
  const average =
    terms.length > 0
      ? Math.max(1, Math.floor(add(terms.map((term) => (term.count * (term.sides + 1)) / 2 + term.bonus))))
      : undefined;
  const isOdd = (words: string): boolean =>
    /[\p{L}\d]/u.test(words.replace(DICE, '').replace(/(\d+ )?\bHD\b|\bplus\b/gi, '')) && words !== counted;
  const doubts = [...dice.left(), ...points.left()].filter(isOdd).map(notUnderstood);
  if (!stated && average) doubts.push('It gives no hit points, so these are the average of its Hit Dice.');
  if (most && most !== now) doubts.push(`It comes in unhurt, and not at ${now} hit points.`);
  return {
    figures: { hitPoints: stated ? numberIn(stated) : average, characterLevel: level },
    doubts,
    changes: [],
  };
}

/** Brackets after a total say what it is made of, unless they say when it differs. */
const MAKE_UP = /\((?![^()]*\b(?:vs|versus|against|when|while|if|with|touch|flat)\b)[^()]*\)/i;

export function readInitiative(text: string): FiguresRead {
  const { take, left } = reader(text);
  const [, bonus] = take(/^([+-]? ?\d+)/);
  take(MAKE_UP);
  return {
    figures: { initiative: bonus ? numberIn(bonus) : undefined },
    doubts: left().map(notUnderstood),
    changes: [],
  };
}

const STOPS_A_TOUCH = /size|dex|deflect|dodge|insight|luck|sacred|profane|wis|monk|haste|protection|rage/i;

/** 3.0 prints one AC, but where its parts add up, they give the other two. */
function fromParts(ac: number, makeUp: string): Figures | undefined {
  const parts = [...makeUp.matchAll(/([+-]\d+) ([^,]+)/g)].map(([, value = '', words = '']) => ({
    value: numberIn(value),
    words,
  }));
  const total = (pattern: RegExp, least: number): number =>
    add(parts.map(({ value, words }) => (pattern.test(words) ? Math.max(least, value) : 0)));
  if (parts.length === 0 || 10 + total(/./, -ac - 99) !== ac) return undefined;
  return { touchAc: 10 + total(STOPS_A_TOUCH, -ac - 99), flatFootedAc: ac - total(/dex|dodge/i, 0) };
}

/** "16 (−1 size, +2 Dex, +5 natural), touch 11, flat-footed 14". */
export function readArmourClass(text: string): FiguresRead {
  const { take, left } = reader(text.replace(/; (?=\+\d[^()]{1,100}\))/, ') ('));
  const figure = (pattern: RegExp): number | undefined => {
    const [, digits] = take(pattern);
    return digits === undefined ? undefined : Number(digits);
  };
  const ac = figure(/^(-?\d+)/);
  const touchAc = figure(/\btouch(?: ac)?:? ?(-?\d+)/i);
  const flatFootedAc = figure(/\b(?:flat[- ]*footed|ff)(?: ac)?:? ?(-?\d+)/i);
  const [makeUp = ''] = take(MAKE_UP);
  const worked =
    ac === undefined || (touchAc ?? flatFootedAc) !== undefined ? undefined : fromParts(ac, makeUp);
  const read: FiguresRead = { figures: { ac, touchAc, flatFootedAc, ...worked }, doubts: [], changes: [] };
  if (worked) read.doubts.push('Touch and flat-footed AC are worked out from the parts of its AC.');
  const unread: string[] = [];
  for (const words of left()) {
    const found = situationIn(words);
    if (found)
      read.changes.push(only(found.when, by(found.value, 'ac', /dodge/i.test(found.between) ? 'dodge' : '')));
    else unread.push(words);
  }
  if (unread.length > 0) read.doubts.push(notUnderstood(unread.join(', ')));
  return read;
}

const saveIn = (words: string): Save | undefined =>
  SAVES.find((save) => new RegExp(`\\b${save.slice(0, 3)}`, 'i').test(words));

const SAVE_WORDS: Record<Save, string> = { fortitude: 'fort(?:itude)?', reflex: 'ref(?:lex)?', will: 'will' };

/** "Fort +11 (+15 against poison), Ref +4, Will +3; +2 vs. fear". A bracket holds that save's own total. */
export function readSaves(text: string): FiguresRead {
  const { take, left } = reader(
    text.replace(/^([+-]?\d+) ?[/,] ?([+-]?\d+) ?[/,] ?([+-]?\d+)$/, 'Fort $1, Ref $2, Will $3'),
  );
  const read: FiguresRead = { figures: {}, doubts: [], changes: [] };
  for (const save of SAVES) {
    const [, digits, footnote, aside = ''] = take(
      new RegExp(
        `\\b${SAVE_WORDS[save]}(?: save)?\\.? ?[:=]? ?([+-]? ?\\d+)(\\*)?(?: ?\\(([^()]*)\\))?`,
        'i',
      ),
    );
    if (digits === undefined) continue;
    const bonus = numberIn(digits);
    read.figures[save] = bonus;
    if (footnote && !read.doubts.includes(FOOTNOTE)) read.doubts.push(FOOTNOTE);
    for (const words of cutAt(aside, /[,;] (?=[+-]\d)/g)) {
      const found = situationIn(words);
      if (found)
        read.changes.push(
          only(found.when, by(found.value - (found.value > bonus ? bonus : 0), 'save', save)),
        );
      else read.doubts.push(notUnderstood(words));
    }
  }
  for (const words of left()) {
    const found = situationIn(words);
    if (found) read.changes.push(only(found.when, by(found.value, 'save', saveIn(found.between))));
    else read.doubts.push(notUnderstood(words));
  }
  return read;
}

const FOOTNOTE = 'An asterisk points to a note, which is not counted.';

/** Character builders print the six names in one row, and the scores under them. */
function besideTheirNames(text: string): string {
  const [, under] = /^str\W+dex\W+con\W+int\W+wis\W+cha\b(.*)$/is.exec(text) ?? [];
  const scores = outerText(under ?? '').match(/\d+|[-—]/g);
  return scores?.length === ABILITIES.length
    ? ABILITIES.map((key, i) => `${key} ${scores[i]}`).join(', ')
    : text;
}

/** "Str 23, Dex 14 (+2), Con —". */
export function readScores(text: string): FiguresRead {
  const { take, left } = reader(besideTheirNames(text));
  const figures: Figures = {};
  for (const key of ABILITIES) {
    const [, score] = take(
      new RegExp(
        `\\b${key}[a-z]*\\.? ?[:=]? ?(\\d+|[-—]+(?! ?\\d))\\*?(?: ?\\(?[+-]\\d+\\)?| \\(0\\))?`,
        'i',
      ),
    );
    if (score) figures[key] = isNothing(score) ? null : Number(score);
  }
  return { figures, doubts: left().map(notUnderstood), changes: [] };
}
