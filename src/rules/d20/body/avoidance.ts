import { D20, type Roller } from '~/rules/common/dice/dice';
import { CERTAIN } from '~/rules/common/dice/odds';
import type { Avoidance, AvoidancePlan, LandRequest } from '~/rules/common/rolls/avoidance';
import { figure } from '~/rules/common/words';
import { isDead } from '~/rules/d20/play/status';
import { rollCheck } from '~/rules/d20/psi/activation-rolls';
import { SAVES } from '~/rules/d20/psi/power';
import { type Check, chances } from '~/rules/d20/rolls/check-odds';
import { checkFor } from '~/rules/d20/rolls/checks';
import { saveRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { armourClass } from './affected-sheet';

function saveAgainst(
  target: D20Character,
  { offer, roll }: LandRequest,
): { name: string; check: Check } | null {
  const save = SAVES.find((known) => known === offer.save?.which);
  if (!offer.save || !save || roll === null || isDead(target)) return null;
  const made = saveRoll(target, save);
  const { dc } = offer.save;
  return {
    name: `${made.name} save, DC ${figure(dc)}`,
    check: checkFor(target, made, { key: made.key, dc }),
  };
}

export function planAvoidance(target: D20Character, request: LandRequest): AvoidancePlan {
  const { damage, critical } = request.offer;
  const ac = armourClass(target).total;
  const hits = ({ hitsAc = ac }: { hitsAc?: number }): boolean => ac <= hitsAc;
  const reaches = request.roll === null || hits(request.offer);
  const save = reaches ? saveAgainst(target, request) : null;
  return {
    reaches,
    roll: save && { name: save.name, dice: D20, odds: chances(save.check).odds ?? CERTAIN },
    choices: [],
    damage:
      reaches && damage
        ? { ...damage, ...(critical && hits(critical) && { amount: critical.amount }) }
        : null,
  };
}

/** A save that succeeds halves the damage, and avoids the rest. */
export function avoid(target: D20Character, request: LandRequest, roller: Roller): Avoidance {
  const { reaches, damage } = planAvoidance(target, request);
  if (!reaches) return { rolls: [], verdict: 'Miss', avoided: true, damage: null };
  const save = saveAgainst(target, request);
  if (!save) {
    const critical = damage && damage.amount !== request.offer.damage?.amount;
    return {
      rolls: [],
      verdict: critical ? 'Critical hit' : damage ? 'Hit' : 'Took effect',
      avoided: false,
      damage,
    };
  }
  const { rolls, success } = rollCheck(save.name, save.check, roller, request.dice ?? {});
  if (!success) return { rolls, verdict: 'Failed the save', avoided: false, damage };
  return {
    rolls,
    verdict: 'Saved',
    avoided: true,
    damage: damage && { ...damage, amount: Math.floor(damage.amount / 2) },
  };
}
