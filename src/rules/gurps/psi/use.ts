import type { Roller } from '~/rules/common/dice/dice';
import { withEffect } from '~/rules/common/effects/active-effects';
import { effectLine } from '~/rules/common/effects/effect-words';
import { effectAt } from '~/rules/common/effects/effects';
import { refuse } from '~/rules/common/refusal';
import { type GameEvent, type Outcome, report } from '~/rules/common/report';
import { add } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import { CHANGE_OPTIONS } from '~/rules/gurps/body/change-options';
import { ROUND } from '~/rules/gurps/body/effects';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { besides, isUnconscious } from '~/rules/gurps/play/status';
import { beatsResistance, opposingRoll, successRoll, type Tested } from '~/rules/gurps/rolls/check-odds';
import { abilityDamage, riderOf, rollDamage } from '~/rules/gurps/rolls/damage-roll';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf } from '~/rules/gurps/sheet/numbers';
import type { Ability } from './ability';
import { countAttempt } from './attempt';
import { pay, planPayment } from './cost';
import { callForChecks } from './crippling';
import { isJammed } from './level-now';
import { planUse, type UsePlan, type UseRequest } from './use-plan';
import { upkeepWords } from './words';

/** The use's own roll and the target's, as far as they are made. */
type Rolled = { mine?: Tested; theirs?: Tested; worked: boolean };

function rollUse(
  { ability, technique, level, noRoll, resistance }: UsePlan,
  { dice }: UseRequest,
  roller: Roller,
): Rolled {
  if (!level || noRoll) return { worked: true };
  const mine = successRoll(technique?.name ?? ability.name, level, roller, dice?.main);
  if (!mine.success || !resistance) return { mine, worked: mine.success };
  const theirs = opposingRoll('Resistance', resistance, roller, dice?.opponent);
  return { mine, theirs, worked: beatsResistance(mine.margin, theirs.margin) };
}

function verdict(plan: UsePlan, { mine, theirs, worked }: Rolled, level: number, subject: string): string {
  const name = plan.technique ? `${plan.ability.name} with ${plan.technique.name}` : plan.ability.name;
  if (!worked)
    return theirs
      ? `${subject || 'The target'} resists ${name}.`
      : `${name} fails${subject && ` on ${subject}`}.`;
  const works = `${name} works${subject && ` on ${subject}`} at level ${level}`;
  if (!mine) return `${works}. No roll needed: ${plan.noRoll}.`;
  return plan.resisted && !theirs ? `${works}, unless resisted by ${mine.margin} or more.` : `${works}.`;
}

function keepUp(character: GurpsCharacter, { ability }: UsePlan, level: number, subject: string): GameEvent {
  const { play } = character;
  play.kept = [
    ...besides(play.kept, ability.id),
    {
      abilityId: ability.id,
      level,
      subject,
      since: play.clock,
      dueIn: ability.upkeep?.seconds ?? 0,
      gestaltId: null,
    },
  ];
  return happening(character, `It is kept up${ability.upkeep ? ` for ${upkeepWords(ability.upkeep)}` : ''}.`);
}

const verdictWord = ({ mine, theirs, worked }: Rolled): string => {
  if (!mine) return worked ? 'Works' : 'Effort failed';
  if (!theirs) return mine.record.outcome;
  return worked ? `Won by ${mine.margin - theirs.margin}` : 'Resisted';
};

/** A use that one target resisted may yet be aimed at another, if its user is left just as a success would leave them. */
const reachesTargets = ({ keepUp, ability }: UsePlan, { worked, theirs }: Rolled): boolean =>
  worked || (!!theirs && !keepUp && !ability.onUser);

/** What a use holds for its targets, unless it does nothing to anyone. */
function offerOf(
  { name, system, sheet }: GurpsCharacter,
  { ability, resisted, resistance, defended, fullLevel }: UsePlan,
  { mine, theirs }: Rolled,
  level: number,
  damage: Offer['damage'],
): Offer | null {
  const contest = resisted && mine;
  if (!damage && !ability.onTarget && !contest && !ability.attack) return null;
  const modifier = add(resistance?.parts.slice(1).map(({ value }) => value) ?? []);
  return {
    from: name,
    system,
    cause: ability.name,
    ...(damage && { damage }),
    ...riderOf(ability.damage?.formula),
    ...(ability.onTarget && { effect: effectAt(ability.onTarget, level, ability.name, name) }),
    ...(resistance && { judged: resistance.total }),
    ...(contest && {
      resistance: {
        by: ability.resistedBy,
        power: powerOf(sheet, ability).name,
        level: fullLevel,
        natural: mine.record.natural,
        ...(theirs && { theirs: theirs.record.natural }),
        ...(modifier !== 0 && { modifier }),
      },
    }),
    ...(defended &&
      mine?.degree !== 'criticalSuccess' && { defence: true, ranged: ability.attack !== 'melee' }),
  };
}

/** Starts an ability's effect on its playable user, where that has a span of its own. */
function affectUser(
  character: GurpsCharacter,
  { onUser, name, alwaysOn }: Ability,
  level: number,
): GameEvent[] {
  if (!onUser?.lasts || alwaysOn) return [];
  const effect = effectAt(onUser, level, name);
  character.play.effects = withEffect(character.play.effects, effect, ROUND);
  return [happening(character, `${effectLine(effect, CHANGE_OPTIONS)} begins.`, 'effectBegan')];
}

type Used = Outcome<GurpsCharacter> & { keptUp: boolean };

/** Pays, makes any extra effort, rolls, and keeps the ability up: one action. */
export function use(before: GurpsCharacter, request: UseRequest, roller: Roller): Used {
  const plan = planUse(before, request);
  if (plan.refusal) refuse(plan.refusal);
  const { ability } = plan;
  const subject = request.subject?.trim() ?? '';

  const effort = plan.effort && successRoll('Extra effort', plan.effort.level, roller, request.dice?.effort);
  const stopped = effort && !effort.success && request.stopIfEffortFails ? plan.effort : null;
  const level = (effort?.success && plan.effort?.reaches) || plan.baseLevel;
  const rolled: Rolled = stopped ? { worked: false } : rollUse(plan, request, roller);
  const reaches = reachesTargets(plan, rolled);
  const formula = reaches ? abilityDamage(ability, level) : null;
  const dealt = formula && rollDamage(formula, [], roller, request.dice?.damage);

  const payment = stopped ? planPayment(before, stopped.cost, request.fromReserve) : plan.payment;
  const { character, events: fatigue } = pay(before, payment);
  if (!stopped) countAttempt(character, request, rolled.worked);
  // A use that works switches a jammed ability on again.
  if (rolled.worked && isJammed(character, ability.id))
    character.play.jammed = character.play.jammed?.filter((id) => id !== ability.id);

  const tone = rolled.worked ? 'success' : 'failure';
  const told = stopped
    ? `The extra effort fails, and ${ability.name} is not used.`
    : verdict(plan, rolled, level, subject);
  const events = [resultEvent(character, told, tone)];
  if (effort && !effort.success && !stopped)
    events.unshift(happening(character, 'The extra effort fails.', 'setback'));
  const keptUp = rolled.worked && plan.keepUp && !isUnconscious(character);
  if (keptUp) events.push(keepUp(character, plan, level, subject));
  else if (rolled.worked) events.push(...affectUser(character, ability, level));
  events.push(...fatigue, ...callForChecks(character, ability, [effort, rolled.mine]));

  const offer = reaches && offerOf(before, plan, rolled, level, dealt?.damage);
  const rolls = [effort, rolled.mine, rolled.theirs].flatMap((roll) => roll?.record ?? []);
  return {
    keptUp,
    character,
    report: report('power', ability.name, {
      power: ability.name,
      tone,
      verdict: verdictWord(rolled),
      rolls: dealt && rolled.worked ? [...rolls, dealt.roll] : rolls,
      events,
      ...(offer && { offer }),
    }),
  };
}
