import { LIMITS } from '~/rules/common/data/limits';
import { D20 } from '~/rules/common/dice/dice';
import { both, CERTAIN, type Odds, oddsOf } from '~/rules/common/dice/odds';
import { type Effect, effectAt } from '~/rules/common/effects/effects';
import { refuse } from '~/rules/common/refusal';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import { offeredBy } from '~/rules/common/rolls/situations';
import { counted } from '~/rules/common/words';
import { EXERTION_WARNING } from '~/rules/d20/body/wounds';
import { storable } from '~/rules/d20/play/bounds';
import { healthOf, incapacity, overloadedBy, roomLeft } from '~/rules/d20/play/status';
import { beats, type CheckPlan, plainCheck, planCheck } from '~/rules/d20/rolls/check-odds';
import { changesTo, concentrationRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { disciplineOf, isGranted, isUsable, strainOf } from '~/rules/d20/sheet/numbers';
import { sittingWarning } from '~/rules/d20/time/sitting-warning';
import type { ActivationRequest } from './activation-request';
import { type ConcentrationPlan, planConcentration } from './concentration';
import type { Power } from './power';
import { changesToPower, type EffectPlan, effectOf, maxDistance, saveDc } from './power-numbers';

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
  /** What it puts on its user, and on a target who is hit or fails to save. */
  onUser: Effect | null;
  onTarget: Effect | null;
  /** It is only switched on now, and reaches a target each time that it is applied. */
  switchesOn: boolean;
  /** The character is disabled, so activating costs a hit point. */
  exerts: boolean;
  /** What it adds if it works, and the Drain if the activation fails. */
  cost: { drain: number; strain: number; drainOnFailure: number };
  /** Threshold less Drain and Strain once it has worked; below 0, the excess. */
  toSpare: number;
  passesOut: 'no' | 'ifItWorks' | 'eitherWay';
  /** Whether foes get attacks of opportunity, and which of those named do. */
  provokes: boolean;
  threatened: boolean;
  attackers: string[];
  /** What could be tapped, and what no number can say. */
  situational: Modifier[];
  reminders: string[];
  /** What to know before the tap, besides passing out. */
  warnings: string[];
  refusal: string | null;
};

export const isMaintaining = ({ play }: D20Character, power: Power): boolean =>
  play.maintained.some(({ powerId }) => powerId === power.id);

/** Picking a held power most likely means applying it, unless it has nothing to apply or can be held again. */
export const appliesByDefault = ({ against, effect, save, onTarget, maintainsMany }: Power): boolean =>
  (against !== 'nothing' || !!effect || !!save || !!onTarget) && !maintainsMany;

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
  character: D20Character,
  ifItWorks: number,
  ifItFails: number,
  canFail: boolean,
): ActivationPlan['passesOut'] {
  const overloads = (added: number): boolean => overloadedBy(character, added);
  if (!overloads(ifItWorks)) return 'no';
  return canFail && !overloads(ifItFails) ? 'ifItWorks' : 'eitherWay';
}

const provokes = (request: ActivationRequest): boolean => request.distraction?.kind !== 'defensive';

/** The foes who get an attack of opportunity. */
export const attackersOf = (request: ActivationRequest): { name: string; id?: string }[] =>
  (provokes(request) ? (request.threats ?? []) : []).flatMap(({ isTarget, ...foe }) => (isTarget ? [] : foe));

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
    ? planConcentration(character, power, request.distraction, named, request.situations)
    : null;
  const checkOdds = check ? check.odds : CERTAIN;
  const drain = applying ? 0 : storable((power.drain ?? 0) + (request.drainAdjustment ?? 0));
  const cost = {
    drain,
    strain: applying ? 0 : strainOf(power, drain),
    drainOnFailure: rulings.failureCostsDrain ? drain : 0,
  };
  const held = { id: '', powerId: power.id, subject: '', strain: cost.strain, since: 0 };
  const worked =
    cost.strain > 0 ? { ...character, play: { ...play, maintained: [...play.maintained, held] } } : character;
  // The power's own effect on its user may move Threshold.
  const added = cost.drain + roomLeft(character) - roomLeft(worked);
  const save = saveDc(character, power);
  const { ranks } = disciplineOf(sheet, power);
  const { targetSave } = request;
  const changes = changesToPower(character, power, check?.against);
  const exerts = !applying && healthOf(character) === 'disabled';
  return {
    power,
    applying,
    concentration,
    check,
    odds: checkOdds && both(concentration?.odds ?? CERTAIN, checkOdds),
    saveDc: save,
    saveOdds:
      save && typeof targetSave === 'number'
        ? oddsOf(
            D20,
            (natural) =>
              !beats(plainCheck('save', sum({ label: '', value: targetSave }), null), natural, save.total),
          )
        : null,
    effect: switchesOn ? null : effectOf(character, power, named),
    onUser: power.onUser && !applying ? effectAt(power.onUser, ranks, power.name) : null,
    onTarget:
      power.onTarget && !switchesOn ? effectAt(power.onTarget, ranks, power.name, character.name) : null,
    switchesOn,
    exerts,
    cost,
    toSpare: roomLeft(character) - added,
    passesOut: passesOut(
      character,
      added,
      cost.drainOnFailure,
      !!concentration || (!!check && power.rollTo === 'activate'),
    ),
    provokes: provokes(request),
    threatened: !!request.threats?.length,
    attackers: attackersOf(request).map((foe) => foe.name),
    situational: offeredBy(
      check && changes,
      concentration && changesTo(character, concentrationRoll(character)),
    ),
    reminders: changes.reminders,
    warnings: [changes.warning, exerts ? EXERTION_WARNING : null, sittingWarning(character)].filter(
      (one) => one !== null,
    ),
    refusal:
      incapacity(character, 'use a power') ?? badNumber(request) ?? forbidden(character, power, request),
  };
}
