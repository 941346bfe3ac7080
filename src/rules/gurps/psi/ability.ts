import * as v from 'valibot';
import {
  amount,
  bonus,
  flag,
  id,
  int,
  list,
  name,
  Origin,
  score,
  signedAmount,
  text,
} from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { PowerEffect, perLevel } from '~/rules/common/effects/effects';

export const SKILL_ATTRIBUTES = ['st', 'dx', 'iq', 'ht', 'will', 'per'] as const;
export type SkillAttribute = (typeof SKILL_ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES = {
  st: 'ST',
  dx: 'DX',
  iq: 'IQ',
  ht: 'HT',
  will: 'Will',
  per: 'Per',
  hp: 'HP',
  fp: 'FP',
  qn: 'QN',
  qp: 'QP',
} as const;
export type Attribute = keyof typeof ATTRIBUTE_NAMES;

export const DIFFICULTIES = ['easy', 'average', 'hard', 'veryHard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: 'Easy',
  average: 'Average',
  hard: 'Hard',
  veryHard: 'Very Hard',
};

/** A power, such as Telepathy, with the levels of its own Talent. */
export const PsiPower = v.object({ id, name, rare: flag, talent: score });
export type PsiPower = v.InferOutput<typeof PsiPower>;

const skillFields = { name, attribute: v.picklist(SKILL_ATTRIBUTES), difficulty: v.picklist(DIFFICULTIES) };

/** A psi skill apart from any character: it names its power. */
export const SkillDefinition = v.object({ ...skillFields, power: name });
export type SkillDefinition = v.InferOutput<typeof SkillDefinition>;

/** `adjustment` is a visible difference from the sum of points and Talent, such as GCS may bring. */
export const Skill = v.object({
  id,
  powerId: id,
  ...skillFields,
  points: amount,
  adjustment: bonus,
  origin: Origin,
});
export type Skill = v.InferOutput<typeof Skill>;

const techniqueFields = {
  name,
  difficulty: v.picklist(['average', 'hard']),
  /** How far below its skill it starts. */
  penalty: score,
  universal: v.nullable(v.picklist(['jam', 'hideSignature'])),
  description: text,
};

/** A technique apart from any character: it names its skill, or none when any will do. */
export const TechniqueDefinition = v.object({ ...techniqueFields, skill: v.nullable(name) });
export type TechniqueDefinition = v.InferOutput<typeof TechniqueDefinition>;

export const Technique = v.object({
  id,
  skillId: id,
  ...techniqueFields,
  points: amount,
  adjustment: bonus,
  origin: Origin,
});
export type Technique = v.InferOutput<typeof Technique>;

/** Any psi skill has these at default; points in them are spent skill by skill. */
export const UNIVERSAL_TECHNIQUES = {
  jam: { name: 'Jam', difficulty: 'hard', penalty: 5, universal: 'jam', description: '', skill: null },
  hideSignature: {
    name: 'Hide Signature',
    difficulty: 'hard',
    penalty: 3,
    universal: 'hideSignature',
    description: '',
    skill: null,
  },
} as const satisfies Record<string, TechniqueDefinition>;
export type Universal = keyof typeof UNIVERSAL_TECHNIQUES;

export const ABILITY_LIMITS = { rangeCosts: 50, levelsPriced: 100 } as const;

const abilityFields = {
  name,
  levelCap: v.nullable(score),
  /** Null for the usual 1 QP. */
  qpCost: v.nullable(score),
  /** In yards; null for the usual 20. */
  range: v.nullable(v.union([v.literal('unlimited'), amount])),
  /** Further QP for a use at more than `beyond` yards. The farthest band passed applies. */
  rangeCosts: list(v.object({ beyond: amount, qp: score }), ABILITY_LIMITS.rangeCosts),
  upkeep: v.nullable(v.object({ qp: int(1, LIMITS.score), seconds: int(1, LIMITS.span) })),
  /** Empty when nothing resists it. */
  resistedBy: name,
  /** Point costs of level 1, 2, 3 and so on, where a library gave them. */
  pointsByLevel: list(signedAmount, ABILITY_LIMITS.levelsPriced),
  /** No cost and no roll. */
  alwaysOn: v.optional(flag),
  /** A dice formula, such as "1d cr". With `perLevel` it is rolled once for each level. */
  damage: v.optional(v.object({ formula: name, perLevel: flag })),
  /** Its use is an attack, which the target may defend against. */
  attack: v.optional(v.picklist(['melee', 'ranged'])),
  /** Its roll takes a ranged attack's penalty for distance. */
  takesDistance: v.optional(flag),
  /** The level that it is rolled against when it has no psi skill. */
  rollsAt: v.optional(bonus),
  /** On its user while it is kept up or always on; otherwise for the effect's own span. */
  onUser: v.optional(PowerEffect),
  /** On a target who is hit or fails to resist. */
  onTarget: v.optional(PowerEffect),
  description: text,
};

/** An ability apart from any character: it names its power and describes its usual skill. */
export const AbilityDefinition = v.object({
  ...abilityFields,
  power: name,
  skill: v.nullable(v.object(skillFields)),
});
export type AbilityDefinition = v.InferOutput<typeof AbilityDefinition>;

export const Ability = v.object({
  id,
  powerId: id,
  /** Null for an ability that is used without a skill roll. */
  skillId: v.nullable(id),
  level: score,
  points: signedAmount,
  ...abilityFields,
  origin: Origin,
});
export type Ability = v.InferOutput<typeof Ability>;

export const defineAbility = (
  given: Pick<AbilityDefinition, 'name' | 'power'> & Partial<AbilityDefinition>,
): AbilityDefinition => ({
  levelCap: null,
  qpCost: null,
  range: null,
  rangeCosts: [],
  upkeep: null,
  resistedBy: '',
  pointsByLevel: [],
  description: '',
  skill: { name: given.name, attribute: 'iq', difficulty: 'hard' },
  ...given,
});

/** The effect of a shield, which adds its level to resisting one power. */
export const shieldAgainst = (power: string): PowerEffect => ({
  name: '',
  changes: [{ to: 'resisting', which: power, value: perLevel() }],
  lasts: null,
});

export const capOf = (ability: Ability): number => ability.levelCap ?? LIMITS.amount;

/** A sheet may list a level above the cap, but the ability never works at it. */
export const workingLevel = (ability: Ability, level = ability.level): number =>
  Math.min(level, capOf(ability));
