import * as v from 'valibot';
import { identityFields, playFields } from '~/rules/common/character';
import { amount, bonus, flag, gameTime, id, list, name, rows, score } from '~/rules/common/fields';
import { Discipline, Power } from './power';

/** Rulings 1 to 6, in order. */
export const D20Rulings = v.object({
  tiesSucceed: flag,
  exactIncrementIsFree: flag,
  strainLowersSaveDc: flag,
  failureCostsDrain: flag,
  missedDaysCauseDrain: flag,
  overloadDamage: v.picklist(['onWaking', 'onPassingOut']),
});
export type D20Rulings = v.InferOutput<typeof D20Rulings>;

export const DEFAULT_D20_RULINGS: D20Rulings = {
  tiesSucceed: false,
  exactIncrementIsFree: false,
  strainLowersSaveDc: true,
  failureCostsDrain: true,
  missedDaysCauseDrain: true,
  overloadDamage: 'onWaking',
};

export const D20Sheet = v.pipe(
  v.object({
    scores: v.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
    classLevel: score,
    characterLevel: score,
    hitPoints: amount,
    concentration: bonus,
    ac: bonus,
    saves: v.object({ fortitude: bonus, reflex: bonus, will: bonus }),
    bonusRanks: score,
    thresholdModifiers: list(v.object({ label: name, value: bonus })),
    disciplines: rows(Discipline),
    powers: rows(Power),
  }),
  v.check((sheet) => {
    const known = new Set(sheet.disciplines.map((discipline) => discipline.id));
    return sheet.powers.every((power) => known.has(power.disciplineId));
  }, 'has a power whose discipline is missing'),
);
export type D20Sheet = v.InferOutput<typeof D20Sheet>;

export const Maintained = v.object({ id, powerId: id, subject: name, strain: amount, since: gameTime });
export type Maintained = v.InferOutput<typeof Maintained>;

export const D20Play = v.object({
  ...playFields,
  drain: amount,
  maintained: rows(Maintained),
  damage: amount,
  subdual: amount,
  missedDays: amount,
  passedOut: v.nullable(v.object({ excess: amount })),
});
export type D20Play = v.InferOutput<typeof D20Play>;

export const D20Character = v.object({
  system: v.literal('d20'),
  ...identityFields,
  sheet: D20Sheet,
  rulings: D20Rulings,
  play: D20Play,
});
export type D20Character = v.InferOutput<typeof D20Character>;
