import * as v from 'valibot';
import { identityFields, playFields } from '~/rules/common/character';
import {
  amount,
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
} from '~/rules/common/fields';
import { LIMITS } from '~/rules/common/limits';
import { MINUTE } from '~/rules/common/time';
import { Ability, PsiPower, Skill, Technique } from './ability';

/** Rulings 7 to 12, in order; 11 has two numbers. */
export const GurpsRulings = v.object({
  spaceOperaPenalty: v.picklist([1, 4]),
  effortQp: v.picklist(['add', 'replace']),
  jamAdds: v.picklist(['skill', 'abilityLevel']),
  gestaltLevel: v.picklist(['half', 'sum', 'typed']),
  repeatPenalty: score,
  repeatFp: score,
  qpRecoverySeconds: int(1, LIMITS.span),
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
};

/** Any trait or skill that is not psi. A skill's `level` is what the player rolls against. */
export const OtherRow = v.object({
  id,
  name,
  level: v.nullable(v.pipe(v.number(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount))),
  points: signedAmount,
  notes: text,
});
export type OtherRow = v.InferOutput<typeof OtherRow>;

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
    otherTraits: rows(OtherRow),
    otherSkills: rows(OtherRow),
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

/** A crippling check that is owed. The player picks among the skill's abilities; a link-up used none of them. */
const CripplingCheck = v.object({ skillId: id, abilityId: v.nullable(id) });
export type CripplingCheck = v.InferOutput<typeof CripplingCheck>;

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
  checksDue: list(CripplingCheck),
  /** Failures in a row, which set the penalty of a repeated attempt. */
  failures: list(v.object({ abilityId: id, count: score })),
});

export const GurpsCharacter = v.object({
  system: v.literal('gurps'),
  ...identityFields,
  sheet: GurpsSheet,
  rulings: GurpsRulings,
  play: GurpsPlay,
});
export type GurpsCharacter = v.InferOutput<typeof GurpsCharacter>;
