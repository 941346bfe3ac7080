import * as v from 'valibot';
import { bonus, id, int, list, name, rows, score } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { CHANGE_TARGETS, type ChangeTarget } from './targets';

/** `which` narrows `to`. With a `when`, such as "against poison", a change is situational: off until it is tapped. */
const selectorFields = { to: v.picklist(CHANGE_TARGETS), which: name, when: v.optional(name) };
export type Selector = v.InferOutput<v.ObjectSchema<typeof selectorFields, undefined>>;

export const Change = v.object({ ...selectorFields, value: bonus });
export type Change = v.InferOutput<typeof Change>;

export const Changes = list(Change, LIMITS.changes);

export const TIME_UNITS = ['round', 'minute', 'hour', 'day'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const Duration = v.object({ count: int(1, LIMITS.score), unit: v.picklist(TIME_UNITS) });
export type Duration = v.InferOutput<typeof Duration>;

/** With no changes it is a reminder. With no `lasts` it is ended by hand, or with the power that holds it. */
export const Effect = v.object({
  name,
  changes: Changes,
  lasts: v.nullable(Duration),
  /** Who or what it came from, or empty. The same effect from the same source restarts. */
  source: name,
});
export type Effect = v.InferOutput<typeof Effect>;

/** A change as a table of effects writes it. */
export const by = (value: number, to: ChangeTarget, which = ''): Change => ({ to, which, value });

/** A change that has no number. */
export const has = (to: ChangeTarget, which = ''): Change => by(1, to, which);

export const only = (when: string, change: Change): Change => ({ ...change, when });

export const ONE_ROUND: Duration = { count: 1, unit: 'round' };

export const defineEffect = (name: string, lasts: Duration | null, ...changes: Change[]): Effect => ({
  name,
  changes,
  lasts,
  source: '',
});

const ActiveEffect = v.object({
  id,
  ...Effect.entries,
  /** Seconds left. At 0 it is waiting for its turn in an encounter. */
  endsIn: v.nullable(int(0, LIMITS.span)),
  /** In an encounter, the turn on which it began, and just before which it ends. */
  turn: v.nullable(v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6))),
});
export type ActiveEffect = v.InferOutput<typeof ActiveEffect>;

export const ActiveEffects = rows(ActiveEffect);

/** `base`, plus `step` for every `per` Ranks or levels. */
const Growing = v.object({ base: bonus, step: bonus, per: v.pipe(score, v.minValue(1)) });
export type Growing = v.InferOutput<typeof Growing>;

export const fixed = (base: number): Growing => ({ base, step: 0, per: 1 });
export const perLevel = (step = 1, per = 1, base = 0): Growing => ({ base, step, per });

/** What a power or ability does to its user or its target. With no name, it takes the power's. */
export const PowerEffect = v.object({
  name,
  changes: list(v.object({ ...selectorFields, value: Growing }), LIMITS.changes),
  lasts: v.nullable(v.object({ count: Growing, unit: v.picklist(TIME_UNITS) })),
});
export type PowerEffect = v.InferOutput<typeof PowerEffect>;

const grown = ({ base, step, per }: Growing, level: number, least: number): number =>
  Math.max(least, Math.min(LIMITS.score, base + step * Math.floor(level / per)));

/** A power's effect at these Ranks or this level. */
export const effectAt = (
  { name, changes, lasts }: PowerEffect,
  level: number,
  power: string,
  source = '',
): Effect => ({
  name: name.trim() || power,
  changes: changes.map((change) => ({ ...change, value: grown(change.value, level, -LIMITS.score) })),
  lasts: lasts && { count: grown(lasts.count, level, 1), unit: lasts.unit },
  source,
});

/** A change, labelled with the name of the trait, item or effect that carries it. */
export type LabelledChange = Change & { label: string };

/** A character's changes, from whatever source. */
export type ChangesTo = {
  /** The lines that always count in one sum. */
  (to: ChangeTarget, which?: string): Modifier[];
  /** Those that count only when tapped, each labelled "Fit (against poison)". */
  situational(to: ChangeTarget, which?: string): Modifier[];
  /** Every change to a target, of either sort and whatever its `which`. */
  every(to: ChangeTarget): readonly LabelledChange[];
};

/** An effect as a screen lists it. */
export type ListedEffect = {
  /** Null for one that a power holds, which ends only with that power. */
  id: string | null;
  name: string;
  /** The name of the power that holds it, if one does. */
  power: string | null;
  /** "+3 AC · −2 Will", or empty. */
  does: string;
  /** "3 rounds left", "while held", "always on", "until ended". */
  ends: string;
};

/** Something that a system lets a change reach. */
export type ChangeOption = Selector & {
  label: string;
  /** The heading that the editor lists it under. */
  group: string;
  /** What to call the box in which the player supplies `which`. With `optional`, it may stay empty. */
  asks?: string;
  optional?: boolean;
  /** It has no number. */
  plain?: boolean;
  /** The number that it starts at, for one that is never below 0. */
  start?: number;
  /** Its words, where they are not "+2" and the label. */
  says?: (value: number, which: string) => string;
};
