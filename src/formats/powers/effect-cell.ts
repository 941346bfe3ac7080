import { escapeRegExp, isEqual } from 'es-toolkit';
import { cutAt, isQuoted, lastBracket, outsideQuotes, quoted, unquoted } from '~/formats/brackets';
import { optionFor, powerEffectLine } from '~/rules/common/effects/effect-words';
import {
  type ChangeOption,
  fixed,
  type Growing,
  type PowerEffect,
  type Selector,
  TIME_UNITS,
} from '~/rules/common/effects/effects';
import { signed } from '~/rules/common/words';
import { CHANGE_OPTIONS } from '~/rules/d20/body/change-options';
import { squeeze } from './columns';

/** The form that any change can take: its number, its label, and what the player supplied, in quotes. */
const SPELT_OUT = CHANGE_OPTIONS.map((option): ChangeOption => {
  const words = (which: string): string => (option.asks ? `${option.label} ${quoted(which)}` : option.label);
  return { ...option, says: (value, which) => (option.plain ? '' : `${signed(value)} `) + words(which) };
});

/** As the library words it, "Dazed, −2 Will, +1 AC per 2 Ranks, for 1 round", wherever that reads back the same. */
export function writeEffect(effect: PowerEffect): string {
  const usual = powerEffectLine(effect, CHANGE_OPTIONS, 'Rank');
  if (isEqual(readEffect(usual), effect) && !/[^ -~−’]|[[\];*_`\\]| {2}/.test(usual)) return usual;
  const changes = effect.changes.map(({ when, ...change }) => ({ ...change, when: when && quoted(when) }));
  return powerEffectLine({ ...effect, name: effect.name && quoted(effect.name), changes }, SPELT_OUT, 'Rank');
}

const TARGETS = new Map<string, Selector>([
  ['saves', { to: 'save', which: '' }],
  ['fort', { to: 'save', which: 'fortitude' }],
  ['ref', { to: 'save', which: 'reflex' }],
  ['attack', { to: 'attacks', which: '' }],
  ['hit', { to: 'attacks', which: '' }],
  ['damage', { to: 'damage', which: '' }],
  ...CHANGE_OPTIONS.flatMap(({ to, which, label, asks }) => {
    const words = asks ? [] : to === 'score' || to === 'save' ? [label, which || label] : [label];
    return words.map((word) => [squeeze(word), { to, which }] as const);
  }),
]);

/** The changes that have words of their own, such as "fire resistance 10", each as a pattern. */
const WORDINGS = CHANGE_OPTIONS.flatMap(({ to, says, optional }) =>
  (says ? [says(987, 'WHICH'), ...(optional ? [says(987, '')] : [])] : [])
    .filter((words) => words !== 'WHICH')
    .map((words) => {
      const source = escapeRegExp(words)
        .replace('987', '(?<n>\\d+)')
        .replace('WHICH', "(?<which>\\p{L}[\\p{L} ']*)");
      return { to, pattern: new RegExp(`^${source}$`, 'iu') };
    }),
);

type Term = { amount: number; of: Selector };

function changeIn(text: string): Term | undefined {
  const [, sign, words = ''] = /^(?:([-+]?\d{1,4}) (?:to )?)?(.*)$/.exec(text) ?? [];
  const amount = Number(sign ?? 1);
  const [, label = '', supplied = ''] = /^([^“]+) (“.*”)$/.exec(words) ?? [];
  const asking = CHANGE_OPTIONS.find((option) => option.asks && squeeze(option.label) === squeeze(label));
  const known =
    asking && isQuoted(supplied) ? { to: asking.to, which: unquoted(supplied) } : TARGETS.get(squeeze(words));
  if (known) return !sign === !!optionFor(known, CHANGE_OPTIONS)?.plain ? { amount, of: known } : undefined;
  if (sign) return /\bper\b|[/“]/i.test(words) ? undefined : { amount, of: { to: 'roll', which: words } };
  for (const { to, pattern } of WORDINGS) {
    const found = pattern.exec(words);
    if (found) return { amount: Number(found.groups?.n ?? 1), of: { to, which: found.groups?.which ?? '' } };
  }
  return undefined;
}

function spanIn(text: string): { amount: number; of: (typeof TIME_UNITS)[number] } | undefined {
  const [, amount, word] = /^(-?\d{1,4}) ([a-z]+?)s?$/.exec(text.toLowerCase()) ?? [];
  const unit = TIME_UNITS.find((known) => known === word);
  return unit && { amount: Number(amount), of: unit };
}

const PER_RANKS = /(?: per | ?\/ ?)(?:(\d{1,4}) )?ranks?$/i;

/** "2 rounds and 1 round per Rank", or "+1 AC": a number that may grow, and what it counts. */
function growing<T>(
  text: string,
  termIn: (text: string) => { amount: number; of: T } | undefined,
): { value: Growing; of: T } | undefined {
  const value = fixed(0);
  let of: T | undefined;
  for (const words of cutAt(text, / and (?=[-+]?\d)/g)) {
    const grows = PER_RANKS.exec(words);
    const term = termIn(words.slice(0, grows?.index));
    if (!term || (of && !isEqual(of, term.of))) return undefined;
    of = term.of;
    if (grows) Object.assign(value, { step: term.amount, per: Number(grows[1] ?? 1) });
    else value.base += term.amount;
  }
  return of && { value, of };
}

/** A bracket after a change says when it counts, but after a roll's name it is part of that: "Knowledge (arcana)". */
function changeOf(part: string): PowerEffect['changes'][number] | undefined {
  const [words, when] = lastBracket(part);
  const found = growing(words, changeIn);
  const isWhen =
    when && (found?.of.to !== 'roll' || /^(“|against|vs|when|while|if|with|to|in|on)/i.test(when));
  const change = isWhen ? found : growing(part, changeIn);
  return change && { ...change.of, value: change.value, ...(isWhen && { when: unquoted(when) }) };
}

/** Undefined for text that is not sure to mean one thing. A change to anything unknown is to the roll of that name. */
export function readEffect(text: string): PowerEffect | undefined {
  const effect: PowerEffect = { name: '', changes: [], lasts: null };
  const parts = cutAt(
    outsideQuotes(text, (part) => part.replace(/[−–](?=\d)/g, '-')),
    /[,;]|: ?(?=[-+]\d|for \d)| (?=for -?\d)| (?=[-+]\d)(?<!and )/gi,
  );
  for (const part of parts) {
    const span = /^for -?\d/i.test(part) && growing(part.slice('for '.length), spanIn);
    const change = changeOf(part);
    if (span) effect.lasts = { count: span.value, unit: span.of };
    else if (change) effect.changes.push(change);
    // "AC +2" has no name, and its number nothing to change.
    else if (/^([-+]|for )\d/i.test(part) || effect.changes.length > 0 || effect.lasts) return undefined;
    else effect.name = [effect.name, unquoted(part)].filter(Boolean).join(', ');
  }
  return effect;
}
