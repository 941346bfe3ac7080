import * as v from 'valibot';
import { cutAt, isQuoted, outerText, unquoted } from '~/formats/brackets';
import { isNothing, nameIn, numberIn, plainSigns, type Rows } from '~/formats/statblock/text';
import { D20Attack } from '~/rules/d20/rolls/attack';
import type { D20Sheet } from '~/rules/d20/schema';
import { readDamage } from './damage';
import { keyAbilityIn } from './key-ability';

/** `weapon` is the name of the item that it is made with. */
export type AttackRow = Omit<D20Attack, 'id' | 'itemId'> & { weapon?: string };

/** `rows` are the alternatives, each a list of attacks that are made together. `bare` ones gave no damage. */
export type Alternatives = Rows<AttackRow[]> & { bare: AttackRow[] };

const WORD = '(?:melee|ranged|touch|attacks?|each|incorporeal|to hit)\\b';
const BONUSES = '[+-] ?\\d+(?!\\d|d\\d)\\*?(?:(?: melee| ranged)? ?/ ?[+-]?\\d+)*';
/** The "+1" of a magic sword is followed by its name, and an attack's bonus by none. */
const AFTER_BONUS = `(?= ?(?:${WORD}|[(\\[,;.:\\n]|or\\b|and\\b|for\\b|\\d+d\\d|$))`;
const LOOSE_DICE =
  '(?:[,:]| for)? (?:damage:? |dmg:? )?\\d+d\\d(?:(?! or | and [^,;]*[ a-z][+-]\\d)[^,;\\n(]|, ?(?=\\d\\d-20|[x×]\\d))*';
/** All of an attack but the name before it. A swarm has no bonus. */
const FIGURES = new RegExp(
  `(?:(?<![\\d/])(?<bonuses>${BONUSES})${AFTER_BONUS}|(?<=swarm|troop)(?= ?\\()| automatic\\b)` +
    `(?<before>(?:,? ?${WORD}\\*?)*)(?:,? ?\\((?<inside>░*)\\)|(?<loose>${LOOSE_DICE}))?` +
    `(?<after>(?: ${WORD})*)(?: \\[(?<details>░*)\\])?`,
  'dgi',
);
const JOINER = /^[ ,;.*]*(?:(\n)[\s,;]*)?(?:(or|and|plus|&)(?![\p{L}-]))?\s*/iu;
const HEADING = /^(melee|ranged)(?: attacks?\b)? ?:? ?/i;
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const COUNT = new RegExp(`^(\\d+|${COUNTS.join('|')}) ?[x×]? (?=\\S)| [x×] ?(\\d+)$`, 'i');
const SHOOTS = /(bow|sling|javelin|dart|shuriken|\bray|\brock|pistol|musket)s?\b|\bthrown\b/i;
const TOO_HEAVY =
  /(long|great|bastard) ?sword|axe|club|spear|lance|morningstar|flail|staff|heavy|warhammer|scimitar/i;
const LONGEST_NAME = 300;

const singular = (name: string): string =>
  name
    .replace(/hooves$/i, 'hoof')
    .replace(/(?<=antenn)ae$/i, 'a')
    .replace(/(?<=(ch|sh|ss))es$|(?<![su])s$/i, '');

/** Whether melee attacks go by Dexterity. */
export const hasFinesse = ({ scores, absentScores, traits }: D20Sheet): boolean =>
  !!absentScores?.includes('str') ||
  (scores.dex > scores.str && !!traits?.some(({ name }) => /^weapon finesse/i.test(name)));

type Parts = Record<'bonuses' | 'before' | 'inside' | 'loose' | 'after' | 'details', string | undefined>;

function attackOf(lead: string, parts: Parts, heading: string, finesse: boolean): AttackRow | undefined {
  const { bonuses, before = '', inside, loose, after = '', details = '' } = parts;
  // Adventures print the name last: "+4 melee (1d6+2, claw)".
  const listed = cutAt(inside ?? '', /,/g);
  const isNamedLast = !lead && (listed.length > 1 || /^\p{L}/u.test(listed[0] ?? ''));
  const counted = isNamedLast ? (listed.pop() ?? '') : lead;
  const damage = readDamage(
    loose?.replace(/^([,:]| for)? (damage:? |dmg:? )?| (damage|dmg)\b|\.$/gi, '') ?? listed.join(', '),
  );
  const [times = '', first, last] = COUNT.exec(outerText(counted)) ?? [];
  const count = COUNTS.indexOf(first?.toLowerCase() ?? '') + 1 || Number(first ?? last ?? 1);
  const name = first ? counted.slice(times.length) : counted.slice(0, counted.length - times.length);
  const [bonus = 0, ...further] = (bonuses?.match(/[+-]? ?\d+/g) ?? []).map(numberIn);
  const words = `${bonuses} ${before} ${after}`.toLowerCase();
  const plain = isQuoted(name) ? '' : name;
  const stated = /melee|ranged/.exec(`${words} ${heading}`)?.[0];
  const flags = {
    ...(further.length > 0 && { further }),
    ...(count !== 1 && { count }),
    ...((/touch/.test(words) || /\b(touch|rays?)$/i.test(plain)) && { touch: true }),
    ...((stated ? stated === 'ranged' : SHOOTS.test(plain)) && { ranged: true }),
    ...(!bonuses && { automatic: true }),
  };
  if (!damage) return undefined;
  const row: AttackRow = {
    name: nameIn((count > 1 ? singular(name) : name).replace(/\*+$/, '') || stated || 'attack'),
    bonus,
    ability: flags.automatic ? null : flags.ranged || (finesse && !TOO_HEAVY.test(plain)) ? 'dex' : 'str',
    ...damage,
    ...flags,
  };
  for (const detail of cutAt(details, /;/g)) {
    const ability = keyAbilityIn(detail);
    if (ability !== undefined) row.ability = ability;
    else if (detail.startsWith('with “')) row.weapon = unquoted(detail.slice('with '.length));
    else return undefined;
  }
  // A figure in a name is part of another attack, whose own shape was not recognised.
  const isName =
    !/(?<=[\p{L})] ?)[+-] ?\d+(?![ \d]*[\p{L}])|\dd\d|\b(melee|ranged)\b|^\d*$|^\(|^[^(]*\)/iu.test(
      outerText(plain || 'any'),
    );
  return isName && v.is(D20Attack, { ...row, id: 'any' }) ? row : undefined;
}

/** "2 daggers +3 (1d6+2, 1d6+1)" gives the first its own damage, and the rest the off hand's. */
function byHand(row: AttackRow): AttackRow[] {
  const [first = '', rest] = row.damage.split(/ ?, (?=\d+d\d)/);
  const offHand = rest && readDamage(rest);
  const { count = 1, ...one } = row;
  if (!offHand || count < 2) return [row];
  return [
    { ...one, damage: first },
    { ...one, ...offHand, name: nameIn(`${row.name} (off hand)`), ...(count > 2 && { count: count - 1 }) },
  ];
}

/** "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3) or rock +5 ranged (2d6)", in any book's order of words. */
export function readAlternatives(given: string, finesse = false): Alternatives {
  const read: Alternatives = { rows: [], unread: [], bare: [] };
  // It is not plain which attacks "(or club +7 melee)" stands in for.
  const text = plainSigns(given)
    .replace(/ \((or [^()]{1,200}[+-]\d[^()]{0,100})\)/g, (_, words) => {
      read.unread.push(words);
      return '';
    })
    .trim();
  let [at, heading] = [0, ''];
  for (const found of outerText(text).matchAll(FIGURES)) {
    const between = text.slice(at, found.index);
    const spans = Object.entries(found.indices?.groups ?? {});
    const parts = Object.fromEntries(
      spans.map(([part, span]) => [part, span && text.slice(...span)]),
    ) as Parts;
    // Copying from a web page can lose the space after "or".
    const spaced = at > 0 ? between.replace(/^ or(?=\p{L})/u, ' or ') : between;
    const [joiner = '', newLine, word = ''] = JOINER.exec(spaced) ?? [];
    const [title = '', range] = HEADING.exec(spaced.slice(joiner.length)) ?? [];
    const lead = spaced.slice(joiner.length + title.length).replace(/[ :,-]{1,4}$/, '');
    heading = range?.toLowerCase() ?? heading;
    at = found.index + found[0].length;
    const isAdrift = found.index > between.length && !/[^ ]/.test(joiner) && !range;
    const row = lead.length < LONGEST_NAME && !isAdrift ? attackOf(lead, parts, heading, finesse) : undefined;
    if (!row) {
      read.unread.push(`${lead} ${text.slice(found.index, at)}`.trim());
      continue;
    }
    if (parts.inside === undefined && !parts.loose) read.bare.push(row);
    const group = read.rows.at(-1);
    // A comma joins claws to a bite, but a sword to a bow only as a list does.
    const isJoined = word ? word.toLowerCase() !== 'or' : !newLine && group?.[0]?.ranged === row.ranged;
    const made = parts.inside && !isQuoted(parts.inside) ? byHand(row) : [row];
    if (group && isJoined && !range) group.push(...made);
    else read.rows.push(made);
  }
  const rest = text.slice(at).replace(JOINER, '').replace(HEADING, '');
  if (!isNothing(rest)) read.unread.push(rest);
  return read;
}

/** A line of attacks as a sheet's rows. Those that are made together are numbered as full attacks, from `first`. */
export function readAttacks(text: string, first = 1): Rows<AttackRow> {
  const { rows, unread } = readAlternatives(text);
  const together = rows.filter((group) => group.length > 1);
  const numbered = (group: AttackRow[]): AttackRow[] =>
    group.length > 1 ? group.map((row) => ({ ...row, inFull: [first + together.indexOf(group)] })) : group;
  return { rows: rows.flatMap(numbered), unread };
}
