import { D20 } from '~/rules/common/dice';
import { LIMITS } from '~/rules/common/limits';
import type { Sum } from '~/rules/common/modifiers';
import { both, CERTAIN, type Odds, oddsOf } from '~/rules/common/odds';
import { refuse } from '~/rules/common/refusal';
import { counted } from '~/rules/common/words';
import { storable } from './bounds';
import { type CheckPlan, planCheck } from './check';
import { type ConcentrationPlan, planConcentration } from './concentration';
import { type EffectPlan, effectOf, maxDistance, saveDc } from './numbers';
import type { Power } from './power';
import type { ActivationRequest } from './request';
import type { D20Character } from './schema';
import { disciplineOf, isGranted, isUsable, strainFor, threshold } from './sheet';
import { incapacity, load } from './status';

export type ActivationPlan = {
  power: Power;
  /** The power is granted or already maintained, and this use of it is free. */
  applying: boolean;
  concentration: ConcentrationPlan | null;
  check: CheckPlan | null;
  /** That concentration holds and the roll succeeds. Null when the player must say whether it worked. */
  odds: Odds | null;
  saveDc: Sum | null;
  /** That the target fails the save, when their bonus is known. */
  saveOdds: Odds | null;
  effect: EffectPlan | null;
  /** What it adds if it works, and the Drain if the activation fails. */
  cost: { drain: number; strain: number; drainOnFailure: number };
  /** Threshold less Drain and Strain once it has worked; below 0, the excess. */
  toSpare: number;
  passesOut: 'no' | 'ifItWorks' | 'eitherWay';
  /** Whether foes get attacks of opportunity, and which of those named do. */
  provokes: boolean;
  threatened: boolean;
  attackers: string[];
  refusal: string | null;
};

export const isMaintaining = ({ play }: D20Character, power: Power): boolean =>
  play.maintained.some(({ powerId }) => powerId === power.id);

/** Picking a held power most likely means applying it, unless it has nothing to apply or can be held again. */
export const appliesByDefault = ({ against, effect, save, maintainsMany }: Power): boolean =>
  (against !== 'nothing' || !!effect || !!save) && !maintainsMany;

function badNumber(request: ActivationRequest): string | null {
  const { amount, score } = LIMITS;
  const numbers: [string, number | null | undefined, number, number][] = [
    ['Distance', request.distance, 0, amount],
    ['The number to beat', request.dc, -score, score],
    ["The opponent's bonus", request.opponentBonus, -score, score],
    ['The Drain adjustment', request.drainAdjustment, -score, score],
    ['The distraction', request.distraction?.amount, 0, score],
  ];
  const bad = numbers.find(
    ([, n, least, most]) => typeof n === 'number' && !(Number.isInteger(n) && n >= least && n <= most),
  );
  return bad ? `${bad[0]} must be a whole number from ${bad[2]} to ${bad[3]}.` : null;
}

function forbidden(character: D20Character, power: Power, request: ActivationRequest): string | null {
  const { sheet, play } = character;
  const { name } = power;
  const reach = maxDistance(power);
  if (!isUsable(sheet, power)) {
    return `${name} needs ${counted(power.rank, 'Rank')} in ${disciplineOf(sheet, power).name}.`;
  }
  if (reach !== null && (request.distance ?? 0) > reach) return `${name} reaches ${reach} ft at most.`;
  if (request.take && !power.mayTake10Or20) return `${name} does not allow taking 10 or 20.`;
  if (isGranted(power)) return null;
  const held = isMaintaining(character, power);
  if (request.apply) return held ? null : `${name} is not being maintained.`;
  if (held && !power.maintainsMany) return `${name} is already being maintained.`;
  const full = power.maintained && play.maintained.length >= LIMITS.rows;
  return full ? `At most ${LIMITS.rows} powers can be maintained.` : null;
}

function passesOut(
  room: number,
  cost: ActivationPlan['cost'],
  canFail: boolean,
): ActivationPlan['passesOut'] {
  // Someone woken above Threshold stays awake until the total rises.
  const overloads = (added: number): boolean => added > Math.max(0, room);
  if (!overloads(cost.drain + cost.strain)) return 'no';
  return canFail && !overloads(cost.drainOnFailure) ? 'ifItWorks' : 'eitherWay';
}

/** Everything about a use of a power that is known before the dice. `activate` follows this plan. */
export function planActivation(character: D20Character, request: ActivationRequest): ActivationPlan {
  const { sheet, play, rulings } = character;
  const power =
    sheet.powers.find(({ id }) => id === request.powerId) ?? refuse('That power is no longer on the sheet.');
  const named = [...play.pinned, ...(request.modifiers ?? [])];
  const applying = isGranted(power) || !!request.apply;
  const maintains = !applying && power.maintained;
  // Such a power is only switched on now; its roll and its effect come each time it is applied.
  const switchesOn = maintains && power.rollTo === 'apply';

  const check = switchesOn ? null : planCheck(character, power, request, named);
  const concentration = request.distraction
    ? planConcentration(sheet, power, request.distraction, named)
    : null;
  const checkOdds = check ? check.odds : CERTAIN;
  const drain = applying ? 0 : storable((power.drain ?? 0) + (request.drainAdjustment ?? 0));
  const cost = {
    drain,
    strain: maintains ? strainFor(drain) : 0,
    drainOnFailure: rulings.failureCostsDrain ? drain : 0,
  };
  const room = threshold(sheet).total - load(character);
  const save = saveDc(character, power);
  const { targetSave } = request;
  const provokes = request.distraction?.kind !== 'defensive';
  return {
    power,
    applying,
    concentration,
    check,
    odds: checkOdds && both(concentration?.odds ?? CERTAIN, checkOdds),
    saveDc: save,
    saveOdds:
      save && typeof targetSave === 'number'
        ? oddsOf(D20, (natural) => natural + targetSave < save.total)
        : null,
    effect: switchesOn ? null : effectOf(sheet, power, named),
    cost,
    toSpare: room - cost.drain - cost.strain,
    passesOut: passesOut(room, cost, !!concentration || (!!check && power.rollTo === 'activate')),
    provokes,
    threatened: !!request.threats?.length,
    attackers: (request.threats ?? []).filter((foe) => provokes && !foe.isTarget).map((foe) => foe.name),
    refusal:
      incapacity(character, 'use a power') ?? badNumber(request) ?? forbidden(character, power, request),
  };
}
