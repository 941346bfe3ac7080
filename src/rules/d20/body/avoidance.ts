import type { Roller } from '~/rules/common/dice/dice';
import { D20 } from '~/rules/common/dice/dice';
import { CERTAIN } from '~/rules/common/dice/odds';
import type { Avoidance, AvoidancePlan, LandRequest } from '~/rules/common/rolls/avoidance';
import { damageAsRuled } from '~/rules/common/rolls/avoidance';
import type { Defence } from '~/rules/common/rolls/checks';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { sum } from '~/rules/common/rolls/modifiers';
import { hasTheirDice } from '~/rules/common/rolls/offer';
import { offeredBy } from '~/rules/common/rolls/situations';
import { figure, signed } from '~/rules/common/words';
import { isDead } from '~/rules/d20/play/status';
import { rollCheck } from '~/rules/d20/psi/activation-rolls';
import { opposingBonus } from '~/rules/d20/psi/aim';
import { SAVES } from '~/rules/d20/psi/power';
import type { Check } from '~/rules/d20/rolls/check-odds';
import { chances, plainCheck } from '~/rules/d20/rolls/check-odds';
import { checkFor } from '~/rules/d20/rolls/sheet-check';
import { changesTo, saveRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import type { Against } from './armour-class';
import { acSituations, armourClass } from './armour-class';
import { isLifeless } from './roll-changes';

export const defenceAgainst = (target: D20Character, against: Against): Defence => ({
  label: against.touch ? 'Touch AC' : 'AC',
  sum: armourClass(target, against),
});

/** A roll that the target has still to make. They escape if it succeeds. */
type Escape = { name: string; check: Check; situational: Modifier[] };

function saveAgainst(target: D20Character, { offer, roll, situations }: LandRequest): Escape | null {
  const save = SAVES.find((known) => known === offer.save?.which);
  if (!offer.save || !save || roll === null || isDead(target)) return null;
  const made = saveRoll(target, save);
  const { dc } = offer.save;
  return {
    name: `${made.name} save, DC ${figure(dc)}`,
    check: checkFor(target, made, { key: made.key, dc, situations }),
    situational: changesTo(target, made).situational,
  };
}

function opposition(target: D20Character, { offer: { opposed, save }, roll }: LandRequest): Escape | null {
  if (!opposed || roll === null) return null;
  const value = opposingBonus(target, { ...opposed, save: save?.which });
  const check = plainCheck('dc', sum({ label: 'Opposing bonus', value }), opposed.beats + 1);
  return { name: `Opposed roll ${signed(value)}`, check, situational: [] };
}

/** Judges the dice that have fallen already: the attack roll, or both sides of an opposed one. */
function judge(
  target: D20Character,
  request: LandRequest,
): Pick<AvoidancePlan, 'reaches' | 'judged' | 'damage'> {
  const { offer, roll, situations } = request;
  const { touch, ranged, critical, damage, opposed } = offer;
  const {
    label,
    sum: { total },
  } = defenceAgainst(target, { touch, ranged, situations });
  const hits = ({ hitsAc = total }: { hitsAc?: number }): boolean => total <= hitsAc;
  const isCritical = critical && damage && hits(critical) && !isLifeless(target);
  const dealt = damageAsRuled(isCritical ? { ...damage, amount: critical.amount } : damage, request);
  const contest = opposed?.theirs === undefined ? null : opposition(target, request);
  if (contest && opposed?.theirs) {
    const { total } = contest.check.bonus;
    const reaches = opposed.theirs + total <= opposed.beats;
    return {
      reaches,
      damage: dealt,
      judged: { label: 'Opposing bonus', total, verdict: reaches ? 'Success' : 'Failure' },
    };
  }
  const reaches = roll === null || hits(offer);
  const verdict = !reaches ? 'Miss' : isCritical ? 'Critical hit' : 'Hit';
  return {
    reaches,
    damage: dealt,
    judged: offer.hitsAc === undefined && !critical ? null : { label, total, verdict },
  };
}

/** In the order that they are rolled. */
const escapes = (target: D20Character, request: LandRequest): (Escape | null)[] => [
  hasTheirDice(request.offer) ? null : opposition(target, request),
  saveAgainst(target, request),
];

export function planAvoidance(target: D20Character, request: LandRequest): AvoidancePlan {
  const { reaches, judged, damage } = judge(target, request);
  const all = reaches ? escapes(target, request) : [];
  const first = all.find(Boolean);
  return {
    reaches,
    judged,
    roll: first ? { name: first.name, dice: D20, odds: chances(first.check).odds ?? CERTAIN } : null,
    choices: [],
    situations: [
      ...(request.offer.hitsAc === undefined ? [] : acSituations(target, request.offer)),
      ...offeredBy(...all),
    ],
    damage: reaches ? damage : null,
  };
}

const halved = <T extends { amount: number }>(part: T): T => ({
  ...part,
  amount: Math.floor(part.amount / 2),
});

/** A save that succeeds halves or negates the damage, and avoids the rest. */
export function avoid(target: D20Character, request: LandRequest, roller: Roller): Avoidance {
  const { reaches, judged, damage } = judge(target, request);
  const miss = { avoided: true, missed: true, damage: null };
  if (!reaches) return { ...miss, rolls: [], verdict: judged?.verdict ?? 'Miss' };
  const [contest, save] = escapes(target, request);
  const dice = request.dice ?? {};
  const opposing = contest && rollCheck(contest.name, contest.check, roller, dice);
  if (opposing?.success) return { ...miss, rolls: opposing.rolls, verdict: 'Resisted' };
  const saving = save && rollCheck(save.name, save.check, roller, opposing ? {} : dice);
  const rolls = [...(opposing?.rolls ?? []), ...(saving?.rolls ?? [])];
  if (!saving) {
    const verdict = judged?.verdict === 'Critical hit' ? judged.verdict : damage ? 'Hit' : 'Took effect';
    return { rolls, verdict, avoided: false, damage };
  }
  if (!saving.success) return { rolls, verdict: 'Failed the save', avoided: false, damage };
  if (!damage || request.offer.save?.negates) return { rolls, verdict: 'Saved', avoided: true, damage: null };
  return {
    rolls,
    verdict: 'Saved for half',
    avoided: true,
    damage: { ...halved(damage), extra: damage.extra?.map(halved) },
  };
}
