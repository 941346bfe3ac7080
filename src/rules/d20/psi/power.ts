import * as v from 'valibot';
import { bonus, flag, id, int, name, Origin, score, text } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { PowerEffect } from '~/rules/common/effects/effects';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ['fortitude', 'reflex', 'will'] as const;
export type Save = (typeof SAVES)[number];

export const COMPONENTS = ['verbal', 'somatic', 'other'] as const;
export type Component = (typeof COMPONENTS)[number];

/** A discipline apart from any character. */
export const DisciplineDefinition = v.object({ name, keyAbility: v.picklist(ABILITIES) });
export type DisciplineDefinition = v.InferOutput<typeof DisciplineDefinition>;

/** Only a discipline that came from the library has an `origin`. */
export const Discipline = v.object({
  id,
  ...DisciplineDefinition.entries,
  ranks: score,
  origin: v.optional(Origin),
});
export type Discipline = v.InferOutput<typeof Discipline>;

/** "1d4 + Ranks" has `plusRanks`; "1d6 per two Ranks" has `perRanks` 2. */
const EffectDice = v.object({
  label: name,
  count: int(1, 100),
  sides: int(2, 100),
  perRanks: v.nullable(int(1, 20)),
  plusRanks: flag,
  bonus: v.optional(bonus),
});

const powerFields = {
  name,
  rank: score,
  /** Null is a granted power, which is not the same as Drain 0. */
  drain: v.nullable(score),
  maintained: flag,
  /** A number is the range increment in feet. */
  range: v.union([v.picklist(['personal', 'touch', 'unlimited']), int(1, LIMITS.amount)]),
  /** Empty for a single target or personal. */
  area: name,
  /** `optional` is for a power whose source does not say: the player chooses on the spot. */
  against: v.picklist(['nothing', 'ac', 'dc', 'opposed', 'optional']),
  rollTo: v.picklist(['activate', 'apply']),
  dc: v.nullable(bonus),
  familiarity: v.nullable(v.picklist(['familiarity', 'commonness'])),
  /** Against AC, it is a touch attack. */
  touchAttack: v.optional(flag),
  save: v.nullable(v.picklist(SAVES)),
  /** What a save does to its damage. It halves, unless this says otherwise. */
  onSave: v.optional(v.picklist(['half', 'negates'])),
  components: v.object({ verbal: flag, somatic: flag, other: flag }),
  mayTake10Or20: flag,
  holdsAsleep: flag,
  maintainsMany: flag,
  effect: v.nullable(EffectDice),
  /** On its user while it is maintained or granted; otherwise for the effect's own span. */
  onUser: v.optional(PowerEffect),
  /** On a target who is hit or fails to save. */
  onTarget: v.optional(PowerEffect),
  description: text,
};

/** A power apart from any character: it names its discipline. */
export const PowerDefinition = v.object({ ...powerFields, discipline: name });
export type PowerDefinition = v.InferOutput<typeof PowerDefinition>;

/** A character's own copy. */
export const Power = v.object({ id, disciplineId: id, ...powerFields, origin: Origin });
export type Power = v.InferOutput<typeof Power>;

export const definePower = (
  given: Pick<PowerDefinition, 'name' | 'discipline'> & Partial<PowerDefinition>,
): PowerDefinition => ({
  rank: 1,
  drain: 1,
  maintained: false,
  range: 'personal',
  area: '',
  against: 'nothing',
  rollTo: 'activate',
  dc: null,
  familiarity: null,
  save: null,
  components: { verbal: false, somatic: false, other: false },
  mayTake10Or20: false,
  holdsAsleep: false,
  maintainsMany: false,
  effect: null,
  description: '',
  ...given,
});
