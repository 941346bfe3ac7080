import { outerText } from '~/formats/brackets';
import { endsSentence, type Found, isSentence, LISTS, WIDEST_WRAPPED } from './find-labels';
import type { Key } from './labels';

/** `text` is the label and its value as they stood. Text under no label that Mindkeep knows has the key `loose`. */
export type Field = { key: Key | 'loose'; label: string; value: string; text: string };

const LEAVES_OPEN = /(?:[,;:+/([]|\d-|\b(?:and|or|plus|to|of|on|in|with|against|vs\.))$/;
const GOES_ON = /^(?:[\p{Ll}\d+/([×,;)—-]|x\d)/u;
const UNKNOWN_LABEL = /^[\p{L}][\p{L} /'’]{0,30}:(?: |$)/u;

const SPELL_LEVEL = /^(\d|at will|constant)/i;

type Break = { key: Key; above: string; below: string; width: number; isColumn: boolean };

/** What a line break inside a value stands for: a space, the end of a list's item, or the end of the field. */
function meaningOf({ key, above, below, width, isColumn }: Break): ' ' | '\n' | 'end' {
  const isList = LISTS.has(key);
  const hasBonus = /attack|skills/i.test(key) && /[+-]\d/.test(below) && !isSentence(below);
  if (key === 'spells') return '\n';
  if (key === 'prose' || key === 'ability')
    return above.length > WIDEST_WRAPPED || (endsSentence(above) && above.length < width * 0.75)
      ? 'end'
      : ' ';
  if (isList && below.startsWith('• ')) return '\n';
  if (UNKNOWN_LABEL.test(below) && !(hasBonus && isColumn)) return 'end';
  if (LEAVES_OPEN.test(above.slice(-10)) || above.endsWith('░')) return ' ';
  const isFull = width <= WIDEST_WRAPPED && above.length + 1 + below.search(/ |$/) > width * 0.75;
  if (isList && isColumn && !isSentence(below)) return '\n';
  // One attack has ended and another begins, with no word to join them.
  if (
    hasBonus &&
    above.endsWith(')') &&
    /^(?!(?:and|or|melee|ranged)\b)[\p{L}\d]/u.test(below) &&
    key !== 'skills'
  )
    return '\n';
  if (GOES_ON.test(below) || below.startsWith('░')) return ' ';
  if (!isList || isSentence(below) || (endsSentence(above) && !/\bft\.$/.test(above))) return 'end';
  return isFull || hasBonus ? ' ' : 'end';
}

const NEAR = 400;

/** The longest line around this place, which in text from a PDF is the width of its column. */
const widthAt = (text: string, at: number): number =>
  Math.max(
    ...text
      .slice(Math.max(0, at - NEAR), at + NEAR)
      .split('\n')
      .map(({ length }) => length),
  );

const trimmed = (text: string): string => text.replace(/^[\s:]+/, '').replace(/(?<![\s,;|•])[\s,;|•]+$/, '');

export const loose = (text: string): Field[] =>
  trimmed(text) ? [{ key: 'loose', label: '', value: trimmed(text), text: trimmed(text) }] : [];

/** The field that a label opens, and then any text up to `to` that is no part of it. */
export function fieldsFrom(text: string, { key, label, at, from }: Found, to: number): Field[] {
  const piece = text.slice(from, Math.max(from, to));
  if (key === 'heading') return [{ key, label, value: '', text: label }, ...loose(piece)];
  const lines = piece.split('\n');
  const masked = cutLike(outerText(piece), lines);
  const width = lines.length > 1 ? widthAt(text, at) : 0;
  let value = lines[0] ?? '';
  let above = `${text
    .slice(Math.max(0, from - WIDEST_WRAPPED), from)
    .split('\n')
    .at(-1)}${masked[0]}`;
  const isAlone = !value.trim() && (at === 0 || text[at - 1] === '\n');
  const isColumn = isAlone && !masked.some((line) => /[,;]| (and|or) /.test(line));
  let [next, hasGap] = [1, false];
  for (; next < lines.length; next++) {
    const below = masked[next] ?? '';
    if (!below) {
      hasGap = true;
      continue;
    }
    const isOpen =
      LEAVES_OPEN.test(above.slice(-10)) ||
      below.startsWith('• ') ||
      (key === 'spells' ? SPELL_LEVEL : /^[(+-]/).test(below);
    const meaning = !value.trim()
      ? ' '
      : hasGap && !isOpen
        ? 'end'
        : meaningOf({ key, above, below, width, isColumn });
    if (meaning === 'end') break;
    value += meaning + (lines[next] ?? '').replace(/^• /, '');
    [above, hasGap] = [below, false];
  }
  const field = { key, label, value: trimmed(value), text: trimmed(`${text.slice(at, from)}${value}`) };
  return [field, ...loose(lines.slice(next).join('\n'))];
}

/** `outerText` blanks line breaks inside brackets too, so its lines are cut where the real ones are. */
function cutLike(outer: string, lines: string[]): string[] {
  let at = 0;
  return lines.map(({ length }) => {
    at += length + 1;
    return outer.slice(at - length - 1, at - 1);
  });
}
