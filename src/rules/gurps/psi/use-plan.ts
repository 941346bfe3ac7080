import * as v from 'valibot';
import { amount, flag, id, name, signedAmount } from '~/rules/common/data/fields';
import { formulaName } from '~/rules/common/dice/formula';
import { both, CERTAIN, type Odds } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { namedModifiers, type Sum, sum, sumOf, sumOfSome } from '~/rules/common/rolls/modifiers';
import { offeredBy } from '~/rules/common/rolls/situations';
import { beatsResistance, contestOdds, RULE_OF_16, successOdds } from '~/rules/gurps/rolls/check-odds';
import { abilityDamage } from '~/rules/gurps/rolls/damage-roll';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel, skillOrDefault, techniqueLevel, techniquesFor } from '~/rules/gurps/sheet/numbers';
import { type Ability, type Technique, workingLevel } from './ability';
import { type Attempt, AttemptRequest, planAttempt, qpCostOf, tooLowToRoll } from './attempt';
import { type Payment, planPayment } from './cost';
import { Effort, type EffortPlan, planEffort } from './extra-effort';

const TECHNIQUE_QP = 1;
/** The skill that needs no roll out of combat. */
const MASTERY = 16;

export const UseRequest = v.object({
  ...AttemptRequest.entries,
  /** The id of one of `techniquesFor` the ability's skill. */
  techniqueId: v.nullish(id),
  trivial: v.optional(flag),
  /** The target's level. Without it a resisted use offers its roll, for each target to resist. */
  resistance: v.nullish(signedAmount),
  subject: v.optional(name),
  /** Unless given, an ability is kept up if it has an upkeep, or an effect that needs it. */
  keepUp: v.optional(flag),
  /** The level to start from in place of the ability's own: a gestalt's. */
  baseLevel: v.optional(amount),
  effort: v.nullish(Effort),
  /** Stop after a failed effort, and pay only for it, rather than go on at the normal level. */
  stopIfEffortFails: v.optional(flag),
});
export type UseRequest = v.InferOutput<typeof UseRequest>;

export type UsePlan = {
  ability: Ability;
  technique: Technique | undefined;
  /** The ability's level before any extra effort. */
  baseLevel: number;
  /** What is rolled against; null for an ability with no skill that nothing resists. */
  level: Sum | null;
  /** The same before the limit of 16, which depends on who resists. */
  fullLevel: number;
  /** Why no roll is needed, when none is. */
  noRoll: string | null;
  resisted: boolean;
  resistance: Sum | null;
  /** That the use itself works. */
  odds: Odds;
  effort: EffortPlan | null;
  /** That the effort, if any, and the use both work. */
  overall: Odds;
  qp: Sum;
  fp: number;
  payment: Payment;
  keepUp: boolean;
  /** Its damage dice at the level hoped for, as a formula. */
  damage: string | null;
  /** The target may dodge it, or parry or block. */
  defended: boolean;
  situational: Modifier[];
  reminders: string[];
  /** What to know before the tap, besides what paying does. */
  warnings: string[];
  refusal: string | null;
};

function levelOf(
  character: GurpsCharacter,
  { ability, skill, modifiers }: Attempt,
  technique: Technique | undefined,
  limit: number,
): Sum | null {
  const { sheet } = character;
  const bought = skill && (technique ? techniqueLevel(sheet, technique, skill) : skillLevel(sheet, skill));
  const own =
    bought ?? (ability.rollsAt !== undefined && sum({ label: ability.name, value: ability.rollsAt }));
  if (!own) return null;
  const { parts, total } = sumOfSome(modifiers);
  const over = own.total + total - limit;
  const cap = over > 0 ? [{ label: `At most ${limit} when resisted`, value: -over }] : [];
  return sumOf([...own.parts, ...parts, ...cap]);
}

/** What an ability is rolled against as things stand, pinned modifiers included, before any choice is made. */
export const levelToRoll = (character: GurpsCharacter, ability: Ability): number | null =>
  levelOf(character, planAttempt(character, { abilityId: ability.id }), undefined, Infinity)?.total ?? null;

/** Whether a trivial use, or a high enough skill, would need no roll. */
export const canSkipRoll = ({ play }: GurpsCharacter, resisted: boolean): boolean =>
  !play.inCombat && !resisted;

function whyNoRoll(
  character: GurpsCharacter,
  request: UseRequest,
  ability: Ability,
  level: Sum | null,
  resisted: boolean,
): string | null {
  if (ability.alwaysOn) return 'it is always on';
  if (!level) return 'it has no skill';
  if (!canSkipRoll(character, resisted || !!ability.attack)) return null;
  if (request.trivial) return 'a trivial use, out of combat';
  return level.total >= MASTERY ? `skill ${MASTERY} or more, out of combat` : null;
}

function qpOf(
  character: GurpsCharacter,
  { ability, rangeCost }: Attempt,
  technique: Technique | undefined,
  effort: EffortPlan | null,
): Sum {
  const effortQp = effort && { label: 'Extra effort', value: effort.cost.qp };
  if (effortQp && character.rulings.effortQp === 'replace') return sum(effortQp);
  return sum(
    { label: ability.name, value: qpCostOf(ability) },
    technique && { label: technique.name, value: TECHNIQUE_QP },
    rangeCost,
    effortQp,
  );
}

function techniqueOf(
  { sheet }: GurpsCharacter,
  { skill }: Attempt,
  { techniqueId }: UseRequest,
): Technique | undefined {
  if (!techniqueId) return undefined;
  return (
    (skill && techniquesFor(sheet, skill).find((row) => row.id === techniqueId)) ??
    refuse('That technique is no longer on the sheet.')
  );
}

/** An effect with no span of its own lasts only while it is kept up. An always-on ability needs that only to hold a pushed level. */
const isUsuallyKeptUp = ({ alwaysOn, upkeep, onUser }: Ability, pushed: boolean): boolean =>
  alwaysOn ? pushed : upkeep !== null || (!!onUser && !onUser.lasts);

export function planUse(character: GurpsCharacter, request: UseRequest): UsePlan {
  const attempt = planAttempt(character, request);
  const { ability } = attempt;
  const technique = techniqueOf(character, attempt, request);
  const baseLevel = workingLevel(ability, request.baseLevel);

  const resistance =
    typeof request.resistance === 'number'
      ? sum(
          { label: ability.resistedBy || 'Resistance', value: request.resistance },
          ...namedModifiers(character, request, 'opponent'),
        )
      : null;
  const resisted = resistance !== null || ability.resistedBy.trim() !== '';
  const level = levelOf(
    character,
    attempt,
    technique,
    resisted ? Math.max(RULE_OF_16, resistance?.total ?? 0) : Infinity,
  );
  const noRoll = whyNoRoll(character, request, ability, level, resisted);
  const rolled = noRoll === null ? level : null;
  const odds = !rolled
    ? CERTAIN
    : resistance
      ? contestOdds(beatsResistance, rolled.total, resistance.total)
      : successOdds(rolled.total);

  const pushed = { ability, skill: skillOrDefault(character.sheet, ability), base: baseLevel };
  const effort = request.effort ? planEffort(character, request, pushed, request.effort) : null;
  const damage = abilityDamage(ability, effort?.reaches ?? baseLevel);
  const qp = qpOf(character, attempt, technique, effort);
  const fp = attempt.fp + (effort?.cost.fp ?? 0);
  const payment = planPayment(character, { qp: qp.total, fp }, request.fromReserve);
  const keepUp =
    request.keepUp ?? isUsuallyKeptUp(ability, effort !== null || baseLevel > workingLevel(ability));
  const kept = character.play.kept.find(({ abilityId }) => abilityId === ability.id);
  const replaces =
    keepUp && kept && kept.level > baseLevel
      ? `If it works, it replaces level ${kept.level}, which is being kept up.`
      : null;
  return {
    ability,
    technique,
    baseLevel,
    level,
    fullLevel: levelOf(character, attempt, technique, Infinity)?.total ?? 0,
    noRoll,
    resisted,
    resistance,
    odds,
    effort,
    overall: effort ? both(effort.odds, odds) : odds,
    qp,
    fp,
    payment,
    keepUp,
    damage: damage && formulaName(damage),
    defended: !resisted && (!!ability.attack || !!damage),
    situational: offeredBy(level && attempt.changes, effort),
    reminders: attempt.changes.reminders,
    warnings: [attempt.changes.warning, replaces].filter((one) => one !== null),
    refusal:
      attempt.refusal ??
      effort?.refusal ??
      (rolled && tooLowToRoll(technique?.name ?? ability.name, rolled.total)) ??
      payment.refusal,
  };
}
