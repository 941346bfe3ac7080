import * as v from 'valibot';
import { Gear } from '~/rules/common/body/gear';
import { Trait } from '~/rules/common/body/traits';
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
  wallTime,
} from '~/rules/common/data/fields';
import { ActiveEffects } from '~/rules/common/effects/effects';
import { Favourites } from '~/rules/common/rolls/checks';
import { Offer } from '~/rules/common/rolls/offer';
import { DAY, HOUR, MINUTE, NIGHT } from '~/rules/common/time/time';
import { ABILITIES, Discipline, Power } from './psi/power';
import { D20Attack } from './rolls/attack';

/** Rulings 1 to 6 and 13 to 15, in order. */
export const D20Rulings = v.object({
  tiesSucceed: flag,
  exactIncrementIsFree: flag,
  strainLowersSaveDc: flag,
  failureCostsDrain: flag,
  missedDaysCauseDrain: flag,
  overloadDamage: v.picklist(['onWaking', 'onPassingOut']),
  strainLowersEffectDice: flag,
  classLevelAddsToThreshold: flag,
  keyAbilityAddsToRolls: flag,
});
export type D20Rulings = v.InferOutput<typeof D20Rulings>;

export const DEFAULT_D20_RULINGS: D20Rulings = {
  tiesSucceed: false,
  exactIncrementIsFree: false,
  strainLowersSaveDc: true,
  failureCostsDrain: true,
  missedDaysCauseDrain: true,
  overloadDamage: 'onWaking',
  strainLowersEffectDice: false,
  classLevelAddsToThreshold: true,
  keyAbilityAddsToRolls: true,
};

/** `bonus` is the whole total. The key ability only says which effects move it. */
export const D20Skill = v.object({ id, name, bonus, ability: v.nullable(v.picklist(ABILITIES)) });
export type D20Skill = v.InferOutput<typeof D20Skill>;

export const Money = v.object({ pp: amount, gp: amount, sp: amount, cp: amount });
export type Money = v.InferOutput<typeof Money>;

export const MOST_EXPERIENCE = 1_000_000_000;

export const D20Sheet = v.pipe(
  v.object({
    scores: v.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
    /** Scores that the creature lacks. Their modifier is 0, whatever `scores` holds. */
    absentScores: v.optional(list(v.picklist(ABILITIES), ABILITIES.length)),
    classLevel: score,
    characterLevel: score,
    hitPoints: amount,
    concentration: bonus,
    ac: bonus,
    /** Estimated where they are not given. */
    touchAc: v.optional(bonus),
    flatFootedAc: v.optional(bonus),
    saves: v.object({ fortitude: bonus, reflex: bonus, will: bonus }),
    bonusRanks: score,
    thresholdModifiers: list(v.object({ label: name, value: bonus })),
    disciplines: rows(Discipline),
    powers: rows(Power),
    initiative: bonus,
    skills: rows(D20Skill),
    attacks: rows(D20Attack),
    gear: Gear,
    /** Feats and special qualities. */
    traits: v.optional(rows(Trait)),
    money: v.optional(Money),
    experience: v.optional(int(0, MOST_EXPERIENCE)),
  }),
  v.check((sheet) => {
    const known = new Set(sheet.disciplines.map((discipline) => discipline.id));
    return sheet.powers.every((power) => known.has(power.disciplineId));
  }, 'has a power whose discipline is missing'),
);
export type D20Sheet = v.InferOutput<typeof D20Sheet>;

export const Maintained = v.object({ id, powerId: id, subject: name, strain: amount, since: gameTime });
export type Maintained = v.InferOutput<typeof Maintained>;

export const ROUND = 6;
/** How often Strain turns into Drain. */
export const TICK = 10 * MINUTE;
/** Minutes in the shortest sitting that counts, and in each block that heals. */
export const BLOCK_MINUTES = 15;
/** Minutes of meditation that each day asks for. */
export const DAILY_MINUTES = 60;

/** All that an activation can change. */
const Burden = v.object({
  drain: amount,
  maintained: rows(Maintained),
  subdual: amount,
  /** Seconds toward the next ten-minute Drain. */
  tickCount: int(0, TICK - 1),
  /** Seconds toward the next hour's healing of subdual damage. */
  subdualCount: int(0, HOUR - 1),
  /** `hurt` once the excess has been taken as subdual damage, so that it is never taken twice. */
  passedOut: v.nullable(v.object({ excess: amount, hurt: flag })),
});

/** The longest timed sitting, and how much faster than real time one may run. */
export const TIMER_LIMITS = { length: DAY, speed: 3_600 };

/** A sitting that is timed by the wall clock. */
export const Timer = v.object({
  /** When it was started, which also tells one sitting from another. */
  startedAt: wallTime,
  /** Game seconds: the length chosen, and how much of it has been credited. */
  length: int(MINUTE, TIMER_LIMITS.length),
  sat: int(0, TIMER_LIMITS.length),
  speed: int(1, TIMER_LIMITS.speed),
  /** Wall milliseconds run before the latest resume, and when that was. Null while paused. */
  ran: int(0, TIMER_LIMITS.length * 1_000),
  runningSince: v.nullable(wallTime),
});
export type Timer = v.InferOutput<typeof Timer>;

export const D20Play = v.object({
  ...playFields,
  ...Burden.entries,
  effects: ActiveEffects,
  favourites: Favourites,
  damage: amount,
  temporaryHp: amount,
  /** Damage taken since the clock last moved, which is offered as a distraction. */
  recentDamage: amount,
  /** Below 0 hit points: whether the dying has stopped, and whether this round's roll is still to be made. */
  stable: flag,
  stabiliseDue: flag,
  /** Once set, only the player's word takes it back. */
  dead: v.optional(flag),
  /** Saves against massive damage that are still to be made. */
  deathSavesDue: v.optional(score),
  /** Seconds toward the next round's fast healing or regeneration. */
  roundCount: v.optional(int(0, ROUND - 1)),
  /** In an encounter, the roll to stabilise waits for the character's turn. */
  inCombat: flag,
  /** Seconds of unbroken sleep, and of downtime toward the next day's healing. */
  slept: int(0, NIGHT),
  downtimeCount: int(0, DAY - 1),
  missedDays: amount,
  meditation: v.object({
    /** Seconds since the meditation day began. */
    dayCount: int(0, DAY - 1),
    /** Counted minutes toward the day's own hour. */
    today: int(0, DAILY_MINUTES),
    /** Counted minutes toward repaying a missed day. */
    repaying: int(0, DAILY_MINUTES - 1),
    /** Counted minutes toward the next healing, and quarter points of Drain left over from the last. */
    spareMinutes: int(0, BLOCK_MINUTES - 1),
    spareQuarters: int(0, 3),
    /** An NPC is taken to do each day's hour unseen, unless this is set. */
    tracked: v.optional(flag),
  }),
  timer: v.nullable(Timer),
  /** A roll with no DC. It stands as a success unless the player's next word is that it failed. */
  undecided: v.nullable(
    v.object({
      power: name,
      drainOnFailure: amount,
      before: Burden,
      /** What it offers its target, and the effect that it began on its user. */
      offer: v.optional(Offer),
      effectId: v.optional(id),
    }),
  ),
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
