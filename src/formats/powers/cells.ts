import { omitBy } from 'es-toolkit';
import * as v from 'valibot';
import { LIMITS } from '~/rules/common/data/limits';
import type { PowerEffect } from '~/rules/common/effects/effects';
import { withCommas } from '~/rules/common/words';
import { ABILITIES, type Ability, COMPONENTS, PowerDefinition } from '~/rules/d20/psi/power';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { type Cells, COLUMN_ORDER, type Column, squeeze } from './columns';
import { readDice, writeDice } from './dice-cell';
import { readEffect, writeEffect } from './effect-cell';

const OPTIONAL = ['onUser', 'onTarget', 'touchAttack', 'onSave'] as const;
type Optional = (typeof OPTIONAL)[number];

/** A blank cell is null. */
type Values = Omit<PowerDefinition, Optional> & {
  [K in Optional]: NonNullable<PowerDefinition[K]> | null;
} & { keyAbility: Ability | null };

/** `read` gives undefined for text that it cannot be sure of, and `expects` then says what to type. */
type Codec<T> = { read(text: string): T | undefined; write(value: T): string | number; expects: string };

const isBlank = (text: string): boolean => /^([-–—]*|n\/?a|none)$/i.test(text);

/** Spreadsheets may write 3 as "3.0", "3,00" or "3.00E+00", and 1000 as "1,000". */
function whole(text: string): number | undefined {
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
  const digits = text
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/[.,]0{1,2}$/, '');
  return /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/[, ]/g, '')) : undefined;
}

/** Each value with its spellings, the first of which is written. */
function oneOf<T>(blank: T, expects: string, ...choices: [T, ...string[]][]): Codec<T> {
  const values = new Map(
    choices.flatMap(([value, ...words]) => words.map((word) => [squeeze(word) || word, value])),
  );
  return {
    read: (text) => {
      const word = squeeze(text) || text;
      if (values.has(word)) return values.get(word);
      return isBlank(text) ? blank : undefined;
    },
    write: (value) => choices.find((choice) => choice[0] === value)?.[1] ?? '',
    expects,
  };
}

const YES = ['yes', 'y', 'true', 't', '1', 'x', 'on', '✓', '✔', '☑', '✅'];
const NO = ['no', 'n', 'false', 'f', '0', 'off', '✗', '✘', '☐'];
const yesNo = oneOf(false, 'yes or no', [true, ...YES, 'maintained'], [false, ...NO]);

const words = (max: number, needed: boolean): Codec<string> => ({
  read: (text) => (needed && !text ? undefined : text),
  write: (text) => text,
  expects: `some text, up to ${withCommas(max)} characters`,
});

const namedRange = oneOf<Values['range']>(
  'personal',
  'personal, touch, unlimited or a number of feet, yards or miles',
  ['personal', 'personal', 'self'],
  ['touch', 'touch'],
  ['unlimited', 'unlimited', 'infinite', '∞'],
);

const FEET_IN: [unit: RegExp, feet: number][] = [
  [/ ?(yds?\.?|yards?)$/i, 3],
  [/ ?(mi\.?|miles?)$/i, 5_280],
  [/ ?(ft\.?|feet|foot|['’′])?$/i, 1],
];

function feet(text: string): number | undefined {
  const [unit, size] = FEET_IN.find(([pattern]) => pattern.test(text)) ?? ['', 1];
  const count = whole(text.replace(unit, ''));
  return count === undefined ? undefined : count * size;
}

const components: Codec<Values['components']> = {
  read(text) {
    const given = isBlank(text)
      ? []
      : text
          .toLowerCase()
          .split(/\band\b|[\s,;/+&]/)
          .filter(Boolean);
    const parts = given.flatMap((word) => (/^[vso]+$/.test(word) ? [...word] : [word]));
    const has = (component: string): boolean => parts.some((part) => component.startsWith(part));
    if (!parts.every((part) => COMPONENTS.some((component) => component.startsWith(part)))) return undefined;
    return { verbal: has('verbal'), somatic: has('somatic'), other: has('other') };
  },
  write: (value) => COMPONENTS.filter((component) => value[component]).join(', '),
  expects: 'any of verbal, somatic and other',
};

const effect: Codec<Values['effect']> = {
  read: (text) => (isBlank(text) ? null : readDice(text)),
  write: (value) => (value ? writeDice(value) : ''),
  expects: 'dice such as 1d6, 1d4 + Ranks or 1d6 fire per 2 Ranks. Anything more belongs in the description',
};

const powerEffect: Codec<PowerEffect | null> = {
  read: (text) => (isBlank(text) ? null : readEffect(text)),
  write: (value) => (value ? writeEffect(value) : ''),
  expects: 'a name, changes or a span, such as “Dazed, −2 Will, for 1 round” or “+1 AC per Rank”',
};

const CODECS: { [C in Column]: Codec<Values[C]> } = {
  name: { ...words(LIMITS.name, true), expects: `its name, in up to ${LIMITS.name} characters` },
  discipline: words(LIMITS.name, true),
  rank: {
    read: (text) => whole(text.replace(/^rank ?|(?<=\d)(st|nd|rd|th)$/i, '')),
    write: (n) => n,
    expects: 'a whole number',
  },
  drain: {
    read: (text) => (isBlank(text) || /^granted$/i.test(text) ? null : whole(text)),
    write: (n) => n ?? '',
    expects: 'a whole number, or nothing for a granted power',
  },
  maintained: yesNo,
  range: {
    read: (text) => namedRange.read(text) ?? feet(text),
    write: (range) => range,
    expects: namedRange.expects,
  },
  area: words(LIMITS.name, false),
  against: oneOf<Values['against']>(
    'optional',
    'none, AC, DC, opposed, or nothing for an optional roll',
    ['nothing', 'none', 'nothing', 'no roll', 'no'],
    ['ac', 'AC', 'vs AC', 'against AC', 'attack'],
    ['dc', 'DC', 'vs DC', 'against DC'],
    ['opposed', 'opposed', 'opposed roll', 'contest'],
    ['optional', 'optional'],
  ),
  touchAttack: oneOf<boolean | null>(null, 'yes or no', [true, ...YES], [null, '', ...NO]),
  rollTo: oneOf<Values['rollTo']>(
    'activate',
    'activate or apply',
    ['activate', 'activate', 'activation'],
    ['apply', 'apply', 'application'],
  ),
  dc: {
    read: (text) => (isBlank(text) ? null : whole(text.replace(/^dc ?/i, ''))),
    write: (n) => n ?? '',
    expects: 'a whole number, or nothing',
  },
  familiarity: oneOf<Values['familiarity']>(
    null,
    'familiarity, commonness or no',
    ['familiarity', 'familiarity', ...YES],
    ['commonness', 'commonness', 'commonality'],
    [null, '', ...NO],
  ),
  save: oneOf<Values['save']>(
    null,
    'Fortitude, Reflex, Will or none',
    ['fortitude', 'Fortitude', 'fort'],
    ['reflex', 'Reflex', 'ref'],
    ['will', 'Will'],
    [null, '', 'no'],
  ),
  onSave: oneOf<Values['onSave']>(
    null,
    'half, negates or nothing',
    ['half', 'half', 'halves'],
    ['negates', 'negates'],
  ),
  components,
  mayTake10Or20: yesNo,
  holdsAsleep: yesNo,
  maintainsMany: yesNo,
  effect,
  onUser: powerEffect,
  onTarget: powerEffect,
  keyAbility: oneOf<Ability | null>(
    null,
    'Str, Dex, Con, Int, Wis or Cha',
    ...ABILITIES.map((ability): [Ability, ...string[]] => [ability, ability, ABILITY_NAMES[ability]]),
  ),
  description: words(LIMITS.text, false),
};

/** No name or figure is longer, and normalising a longer run of accents takes quadratic time. */
const LONGEST_VALUE = 1_000;

export function tidy(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_VALUE ? line : line.normalize();
}

type Problem = { column: Column; expects: string };

/** A power, or else the cells that need fixing: nothing is guessed. */
export type CellsRead = { power: PowerDefinition | null; keyAbility: Ability | null; problems: Problem[] };

export function readCells(cells: Cells): CellsRead {
  const values: Partial<Record<Column, unknown>> = {};
  for (const column of COLUMN_ORDER) {
    const isProse = column === 'description';
    const text = isProse ? (cells[column] ?? '').trim() : tidy(cells[column] ?? '');
    values[column] = isProse || text.length <= LONGEST_VALUE ? CODECS[column].read(text) : undefined;
  }
  const { output, issues, success } = v.safeParse(
    PowerDefinition,
    omitBy(values, (value, column) => !value && OPTIONAL.includes(column as Optional)),
  );
  const refused = new Set(issues?.map((issue) => issue.path?.[0].key));
  const problems = COLUMN_ORDER.filter((column) => values[column] === undefined || refused.has(column)).map(
    (column) => ({ column, expects: CODECS[column].expects }),
  );
  return {
    power: success && problems.length === 0 ? output : null,
    keyAbility: (values.keyAbility as Ability | undefined) ?? null,
    problems,
  };
}

export function writeCells(power: PowerDefinition, keyAbility: Ability | null): (string | number)[] {
  const values: Values = {
    ...power,
    onUser: power.onUser ?? null,
    onTarget: power.onTarget ?? null,
    touchAttack: power.touchAttack || null,
    onSave: power.onSave ?? null,
    keyAbility,
  };
  const write = <C extends Column>(column: C): string | number => CODECS[column].write(values[column]);
  return COLUMN_ORDER.map(write);
}
