import * as v from 'valibot';
import { Gear } from '~/rules/common/body/gear';
import { identityFields, playFields } from '~/rules/common/character';
import {
  amount,
  bonus,
  flag,
  gameTime,
  id,
  int,
  list,
  name,
  rows,
  score,
  signedAmount,
  text,
} from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { ActiveEffects, Changes } from '~/rules/common/effects/effects';
import { Favourites } from '~/rules/common/rolls/checks';
import { DAY, MINUTE } from '~/rules/common/time/time';
import { Ability, DIFFICULTIES, PsiPower, SKILL_ATTRIBUTES, Skill, Technique } from './psi/ability';

/** Rulings 7 to 12 and 16, in order; 11 has two numbers. */
export const GurpsRulings = v.object({
  spaceOperaPenalty: v.picklist([1, 4]),
  effortQp: v.picklist(['add', 'replace']),
  jamAdds: v.picklist(['skill', 'abilityLevel']),
  gestaltLevel: v.picklist(['half', 'sum', 'typed']),
  repeatPenalty: score,
  repeatFp: score,
  qpRecoverySeconds: int(1, LIMITS.span),
  gestaltWithoutAbility: v.picklist(['nothing', 'bestInPower']),
});
export type GurpsRulings = v.InferOutput<typeof GurpsRulings>;

export const DEFAULT_GURPS_RULINGS: GurpsRulings = {
  spaceOperaPenalty: 1,
  effortQp: 'add',
  jamAdds: 'skill',
  gestaltLevel: 'half',
  repeatPenalty: 1,
  repeatFp: 1,
  qpRecoverySeconds: 10 * MINUTE,
  gestaltWithoutAbility: 'nothing',
};

/** What traits and skills that are not psi have in common. */
export const OtherRow = v.object({
  id,
  name,
  level: v.nullable(v.pipe(v.number(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount))),
  points: signedAmount,
  notes: text,
});
export type OtherRow = v.InferOutput<typeof OtherRow>;

export const GurpsTrait = v.object({
  ...OtherRow.entries,
  changes: v.optional(Changes),
  /** It is resisted on 3d6 at or under this. */
  selfControl: v.optional(int(3, 18)),
});
export type GurpsTrait = v.InferOutput<typeof GurpsTrait>;

/**
 * A skill or spell that is not psi. With a `level` it is rolled against that, and `attribute` only says which effects
 * move it. Without one it is bought like a psi skill, from its attribute, difficulty and points.
 */
export const OtherSkill = v.object({
  ...OtherRow.entries,
  attribute: v.optional(v.picklist(SKILL_ATTRIBUTES)),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  spell: v.optional(flag),
  /** For one such as Climbing: what each level of encumbrance costs, and the encumbrance at which `level` holds. */
  load: v.optional(v.object({ penalty: int(1, 9), at: int(0, 4) })),
});
export type OtherSkill = v.InferOutput<typeof OtherSkill>;

export const GurpsAttack = v.object({
  id,
  name,
  /** Rolled against this one of the other skills or, without one, against `level`. With neither it is only listed. */
  skillId: v.nullable(id),
  level: v.nullable(bonus),
  /** Shown whole, and rolled as far as it leads with dice: "1d−2 imp", "2d cr + Paralysis". */
  damage: name,
  /** Whole figures, before effects. Null where it has none. */
  parry: v.nullable(bonus),
  block: v.nullable(bonus),
  /** It cannot be parried. */
  ranged: flag,
  /** Reach, range, shots and the like. */
  notes: text,
  /** The weapon, among the gear. */
  itemId: v.optional(id),
});
export type GurpsAttack = v.InferOutput<typeof GurpsAttack>;

const fraction = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-most), v.maxValue(most));

export const GurpsSheet = v.pipe(
  v.object({
    budget: signedAmount,
    /** Final scores, and pool sizes. What they cost is derived. */
    attributes: v.object({
      st: amount,
      dx: score,
      iq: score,
      ht: score,
      will: score,
      per: score,
      hp: amount,
      fp: amount,
      qn: score,
      qp: amount,
    }),
    energyReserve: amount,
    aptitude: score,
    gestaltFamiliarity: flag,
    powers: rows(PsiPower),
    abilities: rows(Ability),
    skills: rows(Skill),
    techniques: rows(Technique),
    otherTraits: rows(GurpsTrait),
    otherSkills: rows(OtherSkill),
    attacks: rows(GurpsAttack),
    /** The torso's, before what traits and armour add by their changes. */
    dr: amount,
    /** Added to Basic Speed, Move, Dodge, Fright Checks and Basic Lift. Their points belong to whichever trait gives them. */
    adjustments: v.object({
      speed: fraction(LIMITS.score),
      move: bonus,
      dodge: bonus,
      fright: bonus,
      lift: fraction(LIMITS.amount),
    }),
    gear: Gear,
    /** What the last GCS import set, and so the next may unset: fields by name, and Talents by their power's id. */
    setByGcs: v.optional(list(id)),
  }),
  v.check((sheet) => {
    const powers = new Set(sheet.powers.map((power) => power.id));
    const skills = new Set(sheet.skills.map((skill) => skill.id));
    return (
      [...sheet.abilities, ...sheet.skills].every((row) => powers.has(row.powerId)) &&
      [...sheet.abilities, ...sheet.techniques].every(
        (row) => row.skillId === null || skills.has(row.skillId),
      )
    );
  }, 'has an ability, skill or technique whose power or skill is missing'),
);
export type GurpsSheet = v.InferOutput<typeof GurpsSheet>;

const seconds = int(0, LIMITS.span);

/** An ability that is being kept up. `dueIn` counts down to its next upkeep, if it has one. */
const Kept = v.object({
  abilityId: id,
  level: amount,
  subject: name,
  since: gameTime,
  dueIn: seconds,
  /** The gestalt that raised its level, or null for none. Format 1 did not say, and only the gestalt's own list tells. */
  gestaltId: v.optional(v.nullable(id)),
});
export type Kept = v.InferOutput<typeof Kept>;

/** A crippling check that is owed. The player picks among the skill's abilities; a link-up used none of them. A null skill is one at default. */
const CripplingCheck = v.object({ skillId: v.nullable(id), abilityId: v.nullable(id) });
export type CripplingCheck = v.InferOutput<typeof CripplingCheck>;

export const DUE_ROLLS = ['death', 'majorWound', 'consciousness', 'stun', 'willToAct'] as const;
export type DueKind = (typeof DUE_ROLLS)[number];

export const MOST_SHOCK = 8;

const GurpsPlay = v.object({
  ...playFields,
  /** Kept as spent and not as left, so that a pool bought higher is full by as much more. */
  spent: v.object({
    qp: amount,
    reserve: amount,
    fp: int(0, 2 * LIMITS.amount),
    hp: int(0, 2 * LIMITS.amount),
  }),
  /** Seconds counted toward each pool's next point. */
  recovery: v.object({ qp: seconds, reserve: seconds, fp: seconds }),
  inCombat: flag,
  kept: list(Kept),
  /** `until` is null while the GM has named no time. */
  crippled: list(v.object({ abilityId: id, until: v.nullable(gameTime) })),
  /** Always-on abilities that a Jam has stopped, until each is used again. */
  jammed: v.optional(list(id)),
  checksDue: list(CripplingCheck),
  /** Failures in a row, which set the penalty of a repeated attempt. */
  failures: list(v.object({ abilityId: id, count: score })),
  effects: ActiveEffects,
  favourites: Favourites,
  /** The penalty, and how much of it was taken since their turn last began, and so outlasts that turn. */
  shock: int(0, MOST_SHOCK),
  newShock: int(0, MOST_SHOCK),
  stunned: flag,
  /** Down from fatigue, until FP are above 0. */
  exhausted: v.nullable(v.picklist(['collapsed', 'unconscious'])),
  /** Unconscious from injury, until the GM says otherwise. */
  knockedOut: flag,
  /** What came of a failed death check. */
  mortallyWounded: flag,
  /** Once set, only the player's word takes it back. */
  dead: flag,
  rollsDue: list(v.picklist(DUE_ROLLS)),
  /** Seconds of downtime toward the next day's roll to heal. */
  downtimeCount: int(0, DAY - 1),
  /** Seconds toward the next HP that regeneration brings. */
  regenerationCount: v.optional(seconds),
});

export const GurpsCharacter = v.object({
  system: v.literal('gurps'),
  ...identityFields,
  sheet: GurpsSheet,
  rulings: GurpsRulings,
  play: GurpsPlay,
});
export type GurpsCharacter = v.InferOutput<typeof GurpsCharacter>;
