import { plus } from '~/rules/common/words';
import type { PowerDefinition } from '~/rules/d20/psi/power';

type EffectDice = NonNullable<PowerDefinition['effect']>;

const STEPS = ['one', 'two', 'three', 'four', 'five', 'six'];
/** Whatever goes by level in a power goes by its Ranks. */
const RANKS = '(?:your )?(?:ranks?|levels?|lvl)';
const PER = '(?:\\b(?:per|for each|for every|each|every|an?)\\b|/)';

const DICE = /^(\d*) ?d ?(\d+)(?![\d.,]?\d)/i;
const RANKS_FIRST = new RegExp(`^\\(?${RANKS}\\)? ?[x×*]? ?(\\d* ?d ?\\d+)`, 'i');
const PER_RANKS = new RegExp(`${PER} ?(\\d+|other|${STEPS.join('|')})?[ -]?${RANKS}\\b`, 'i');
/** Only next to the dice: after "+ Ranks" or a number, it is not plain what is multiplied. */
const TIMES_RANKS = new RegExp(`^([\\p{L} ]*?)(?:\\b(?:x|times)|[×*]) ?${RANKS}\\b`, 'iu');
const PLUS_RANKS = new RegExp(`(?:\\+|\\bplus) ?(?:1 ?(?:per |/ ?))?${RANKS}\\b`, 'i');

const BONUS =
  /(\+|\bplus|[-−–]|\bminus) ?(\d+)(?![\d.,]?\d| ?d ?\d)(?= *$| +[\p{L}(])(?![\p{L} (]*(\b(per|for|each|every|an?)\b|\/))/iu;

/** A label says what the dice do. Words that would change how many are rolled, or what is added, are no label. */
const ARITHMETIC =
  /[\d+−×*/]|(^| )[-–]|\b(ranks?|levels?|lvl|per|plus|minus|times|x|each|every|max|maximum|half|double|twice|mod|modifier|bonus)\b/i;
/** After a colon, a label may say more, such as "damage per round". */
const FIGURES = /[-+−–×*] ?\d|\d ?d ?\d|\b(ranks?|levels?|lvl|plus|minus)\b/i;

function stepOf(word = '1'): number {
  const spelt = STEPS.indexOf(word.toLowerCase().replace('other', 'two')) + 1;
  return spelt || Number(word);
}

/** "1d4 + Ranks", "1d6 fire per 2 Ranks". Undefined unless every word is understood. */
export function readDice(text: string): EffectDice | undefined {
  const [, sum = '', quoted, afterColon = ''] = /^([^:]*)(?:: ?(?:“(.*)”|(.*)))?$/.exec(text) ?? [];
  const inOrder = sum.replace(RANKS_FIRST, '$1 per Rank');
  const [dice, count, sides] = DICE.exec(inOrder) ?? [];
  if (!dice) return undefined;
  let rest = [inOrder.slice(dice.length), FIGURES.test(afterColon) ? afterColon : ''].join(' ');
  const take = (pattern: RegExp): string[] | null => {
    const found = pattern.exec(rest);
    rest = rest.replace(pattern, ' ');
    return found;
  };
  rest = rest.replace(TIMES_RANKS, '$1 per Rank');
  const plusRanks = take(PLUS_RANKS) !== null;
  // In "1d6 + 1 per 2 Ranks" it is not plain what grows, so the number is left over, and asked about.
  const [, sign = '+', amount = 0] = take(BONUS) ?? [];
  const grows = take(PER_RANKS);
  const words = rest
    .replace(/\( *\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,]+|[ ,.]+$/g, '');
  if (ARITHMETIC.test(words)) return undefined;
  const said = quoted ?? (FIGURES.test(afterColon) ? '' : afterColon);
  return {
    label: [words, said].filter(Boolean).join(' '),
    count: Number(count || 1),
    sides: Number(sides),
    perRanks: grows ? stepOf(grows[1]) : null,
    plusRanks,
    ...(Number(amount) > 0 && { bonus: /^[+p]/i.test(sign) ? Number(amount) : -amount }),
  };
}

export function writeDice({ count, sides, perRanks, plusRanks, bonus, label }: EffectDice): string {
  const grows = perRanks === null ? '' : ` per ${perRanks} Ranks`;
  const said = FIGURES.test(label) || label.startsWith('“') ? `“${label}”` : label;
  return `${count}d${sides}${grows}${plusRanks ? ' + Ranks' : ''}${bonus ? plus('', bonus) : ''}${said && `: ${said}`}`;
}
