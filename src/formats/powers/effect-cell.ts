import { powerEffectLine } from '~/rules/common/effects/effect-words';
import {
  fixed,
  type Growing,
  type PowerEffect,
  type Selector,
  TIME_UNITS,
} from '~/rules/common/effects/effects';
import { CHANGE_OPTIONS } from '~/rules/d20/body/effects';
import { squeeze } from './columns';

/** A power's effect as the library words it: "Dazed, −2 Will, +1 AC per 2 Ranks, for 1 round". */
export const writeEffect = (effect: PowerEffect): string => powerEffectLine(effect, CHANGE_OPTIONS, 'Rank');

const TARGETS = new Map<string, Selector>([
  ['saves', { to: 'save', which: '' }],
  ['fort', { to: 'save', which: 'fortitude' }],
  ['ref', { to: 'save', which: 'reflex' }],
  ['attack', { to: 'attacks', which: '' }],
  ['hit', { to: 'attacks', which: '' }],
  ...CHANGE_OPTIONS.flatMap(({ to, which, label, asks }) =>
    asks ? [] : [label, which || label].map((word) => [squeeze(word), { to, which }] as const),
  ),
]);

const TERM = /^([-+]?\d{1,4}) (?:to )?(.+?)(?:(?: per | ?\/ ?)(?:(\d{1,4}) )?ranks?)?$/i;

/** "2 rounds and 1 round per Rank", or "+1 AC": a number that may grow, and what it counts. */
function growing(text: string): { value: Growing; of: string } | undefined {
  const value = fixed(0);
  let of = '';
  for (const term of text.split(/ and (?=[-+]?\d)/)) {
    const [, amount, words, per = '1'] = TERM.exec(term) ?? [];
    if (!words || /\bper\b|\//i.test(words)) return undefined;
    if (of && of.replace(/s$/, '') !== words.replace(/s$/, '')) return undefined;
    of = words;
    if (term.endsWith(words)) value.base += Number(amount);
    else Object.assign(value, { step: Number(amount), per: Number(per) });
  }
  return { value, of };
}

/** Undefined for text that is not sure to mean one thing. A change to anything unknown is to the roll of that name. */
export function readEffect(text: string): PowerEffect | undefined {
  const effect: PowerEffect = { name: '', changes: [], lasts: null };
  const parts = text
    .replace(/[−–](?=\d)/g, '-')
    .split(/ ?[,;:] ?(?=[-+]\d|for \d)| (?=for \d)| (?=[-+]\d)(?<!and )/i);
  for (const [index, part] of parts.entries()) {
    const isSpan = /^for \d/i.test(part);
    if (!isSpan && !/^[-+]\d/.test(part)) {
      // "AC +2" has no name, and its number nothing to change.
      if (index > 0) return undefined;
      effect.name = part;
      continue;
    }
    const found = growing(isSpan ? part.slice('for '.length) : part);
    if (!found) return undefined;
    const { value, of } = found;
    const unit = TIME_UNITS.find((known) => known === of.toLowerCase().replace(/s$/, ''));
    if (isSpan && !unit) return undefined;
    if (isSpan && unit) effect.lasts = { count: value, unit };
    else effect.changes.push({ ...(TARGETS.get(squeeze(of)) ?? { to: 'roll', which: of }), value });
  }
  return effect;
}
