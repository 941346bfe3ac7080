import { isEqual } from 'es-toolkit';
import { RULING_QUESTIONS } from '~/components/rulings/RulingsEditor';
import { clipped, fieldName, itemName, rowName, trail } from '~/formats/file/field-names';
import { isObject, type JsonObject } from '~/formats/file/json';
import type { Difference as MergeDifference, Step } from '~/formats/merge';
import type { Character, Rulings, System } from '~/rules/character';
import { changesLine, powerEffectLine } from '~/rules/common/effects/effect-words';
import type { PowerEffect } from '~/rules/common/effects/effects';
import { clockFace, duration } from '~/rules/common/time/time';
import { figure } from '~/rules/common/words';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import { effectLine } from '~/rules/d20/sheet/words';
import { D20_RULES } from '~/rules/d20/system';
import { GURPS_RULES } from '~/rules/gurps/system';
import { rulesOf } from '~/rules/systems';

type Difference = { where: string; here: string; there: string };

type Names = Map<unknown, string>;

/** Fields that say when or how a copy was made, and nothing about what it holds. */
const BOOKKEEPING = new Set([
  'format',
  'id',
  'packId',
  'createdAt',
  'updatedAt',
  'copiedAt',
  'origin',
  'setByGcs',
  'title',
]);
/** Fields that only hold others, and add nothing to their names. */
const WRAPPERS = new Set(['definition', 'entries', 'sheet', 'attributes', 'scores']);

const CHANGE_OPTIONS = [...D20_RULES.changeOptions, ...GURPS_RULES.changeOptions];

const ABSENT = '—';
const QUOTE_LEAD = 20;

const hasId = (row: unknown): row is JsonObject & { id: string } =>
  isObject(row) && typeof row.id === 'string';

/** The names of every row inside a value, by id, to show in place of references. */
function namesIn(value: unknown, names: Names = new Map()): Names {
  if (typeof value !== 'object' || value === null) return names;
  const name = rowName(value);
  if (name && hasId(value)) names.set(value.id, name);
  for (const inner of Object.values(value)) namesIn(inner, names);
  return names;
}

/** What a row is called, or else what it refers to. */
const calledIn = (names: Names, row: unknown): string | undefined =>
  rowName(row) ?? names.get([row, ...Object.values(row ?? {})].find((value) => names.has(value)));

/** Rulings as the Settings page words them. */
const rulingsInWords = (rulings: Partial<Rulings>): JsonObject =>
  Object.fromEntries(
    Object.entries<JsonObject>(rulings).flatMap(([system, answers]) =>
      RULING_QUESTIONS[system as System].map((question) => {
        const answer = answers[question.key];
        const option =
          'options' in question ? question.options.find(([value]) => value === answer) : undefined;
        return [question.label.replace(/^\d+\. /, ''), option?.[1] ?? answer];
      }),
    ),
  );

const PLAY_SHOWN = [
  'clock',
  'temporaryHp',
  'missedDays',
  'maintained',
  'kept',
  'crippled',
  'effects',
  'pinned',
];

/** The play state as the Play page shows it, without the counters behind it. */
function playInWords(character: Character, names: Names): JsonObject {
  const play: JsonObject = character.play;
  const shown = PLAY_SHOWN.map((key) => {
    const value = play[key];
    return [key, Array.isArray(value) ? value.map((row) => calledIn(names, row)).join(', ') : value];
  });
  const rules = rulesOf(character);
  const state = rules.conditions(character).map(({ label }) => label);
  return { ...rules.readings(character), state: state.join(', '), ...Object.fromEntries(shown) };
}

/** A row with its fields in the order, and the words, that a player knows them by. */
function inWords(row: unknown, names: Names): unknown {
  if (!isObject(row)) return row;
  if ('serial' in row) return { note: (row.events as JsonObject[]).map(({ text }) => text).join('\n') };
  if (!('play' in row))
    return 'rulings' in row ? { ...row, rulings: rulingsInWords(row.rulings as Rulings) } : row;
  const { sheet, rulings, play: _, ...identity } = row as Character;
  return {
    sheet,
    ...identity,
    rulings: rulingsInWords({ [identity.system]: rulings }),
    play: playInWords(row as Character, names),
  };
}

/** Two long texts, from just before where they part. */
function excerpts(a: string, b: string): [string, string] {
  let start = 0;
  while (a[start] === b[start]) start++;
  const cut = (text: string) => (start > 2 * QUOTE_LEAD ? `…${text.slice(start - QUOTE_LEAD)}` : text);
  return [cut(a), cut(b)];
}

/** An effect or a number of uses reads best as one phrase. */
function asPhrase(row: JsonObject, key: string): unknown {
  const value = row[key];
  if (key === 'changes' && Array.isArray(value)) return changesLine(value, CHANGE_OPTIONS);
  if (!isObject(value)) return value;
  if (key === 'uses') return `${value.left} of ${value.most}`;
  if (key === 'effect') return effectLine(value as NonNullable<PowerDefinition['effect']>);
  if (key === 'damage') return `${value.formula}${value.perLevel ? ' per level' : ''}`;
  return key === 'onUser' || key === 'onTarget'
    ? powerEffectLine(value as PowerEffect, CHANGE_OPTIONS, 'rank' in row ? 'Rank' : 'level')
    : value;
}

function shown(key: string, value: unknown, names: Names): string {
  if (value === null || value === undefined || value === '') return ABSENT;
  if (key === 'portrait') return 'a picture';
  if (key === 'binnedAt') return 'yes';
  if (key === 'role') return String(value).toUpperCase();
  if (key.endsWith('Id')) return names.get(value) ?? 'one that is gone';
  if (typeof value === 'number')
    return key === 'clock' ? clockFace(value) : key === 'seconds' ? duration(value) : figure(value);
  if (typeof value === 'string')
    return /^[a-z]+[A-Z]\w*$|^[a-z]{2}$/.test(value) ? fieldName(value) : clipped(value);
  if (Array.isArray(value)) return clipped(value.map((item) => shown('', item, names)).join('; ')) || ABSENT;
  if (!isObject(value)) return value ? 'yes' : 'no';
  const parts = Object.entries(value).flatMap(([field, inner]) =>
    inner ? `${fieldName(field)} ${shown(field, inner, names)}` : [],
  );
  return rowName(value) ?? clipped(parts.join(', '));
}

/** What differs between two copies of a character, or of any other row. `others` are rows that they refer to, such as groups. */
export function listDifferences(here: unknown, there: unknown, others: unknown = []): Difference[] {
  const names = namesIn([others, here, there]);
  const found: Difference[] = [];

  function compareRows(a: { id: string }[], b: { id: string }[], path: string[]): void {
    const [ours, theirs] = [a, b].map((rows) => new Map(rows.map((row) => [row.id, row])));
    for (const [index, [id, row]] of [...new Map([...a, ...b].map((row) => [row.id, row]))].entries()) {
      const where = [...path, calledIn(names, row) ?? itemName(row, index)];
      const [mine, other] = [ours?.get(id), theirs?.get(id)];
      if (mine && other) compare('', mine, other, where);
      else
        found.push({
          where: trail(where),
          here: mine ? 'has it' : ABSENT,
          there: other ? 'added' : 'removed',
        });
    }
  }

  function compare(key: string, a: unknown, b: unknown, path: string[]): void {
    if (isEqual(a, b)) return;
    if (isObject(a) && isObject(b)) {
      for (const field of Object.keys({ ...a, ...b })) {
        if (BOOKKEEPING.has(field)) continue;
        compare(
          field,
          asPhrase(a, field),
          asPhrase(b, field),
          WRAPPERS.has(field) ? path : [...path, fieldName(field)],
        );
      }
    } else if (Array.isArray(a) && Array.isArray(b) && a.every(hasId) && b.every(hasId)) {
      compareRows(a, b, path);
    } else {
      const texts = typeof a === 'string' && typeof b === 'string' && !key.endsWith('Id');
      const [mine, other] = (texts ? excerpts(a, b) : [a, b]).map((value) => shown(key, value, names)) as [
        string,
        string,
      ];
      if (mine !== ABSENT || other !== ABSENT) {
        found.push({ where: trail(path), here: mine, there: mine === other ? 'changed' : other });
      }
    }
  }

  const [ours, theirs] = [here, there].map((row) => inWords(row, names) as JsonObject | undefined);
  compare('', ours, theirs, []);
  if (
    isEqual(ours?.play, theirs?.play) &&
    isObject(here) &&
    isObject(there) &&
    !isEqual(here.play, there.play)
  ) {
    found.push({
      where: trail([fieldName('play'), 'Timers and recovery']),
      here: 'as they are',
      there: 'changed',
    });
  }
  return found;
}

/** A value at the end of a path, in as little as shows where it lies. */
function nested([step, ...rest]: Step[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = nested(rest, value);
  if (typeof step === 'string') return { [step]: inner };
  return inner === undefined ? [] : [{ id: step.id, title: rowName(step), ...(inner as object) }];
}

/** One difference of a merge, in the same words. */
export function describeDifference({ path, mine, theirs }: MergeDifference, others?: unknown): Difference {
  const found = listDifferences(nested(path, mine), nested(path, theirs), others);
  const [first = { where: fieldName(String(path.at(-1))), here: ABSENT, there: ABSENT }] = found;
  if (typeof path.at(-1) === 'object')
    return { ...first, here: mine ? 'keep it' : 'leave it out', there: theirs ? 'add it' : 'remove it' };
  if (found.length <= 1) return first;
  const key = String(path.at(-1));
  const names = namesIn(others);
  const where = trail(
    path.flatMap((step) =>
      typeof step !== 'string' ? (rowName(step) ?? []) : WRAPPERS.has(step) ? [] : fieldName(step),
    ),
  );
  return { where, here: shown(key, mine, names), there: shown(key, theirs, names) };
}
