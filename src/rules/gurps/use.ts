import type { Roller } from '~/rules/common/dice';
import { refuse } from '~/rules/common/refusal';
import { type GameEvent, type Outcome, report } from '~/rules/common/report';
import { countAttempt } from './attempt';
import { pay, planPayment } from './cost';
import { callForChecks } from './crippling';
import { happening } from './events';
import { beatsResistance, opposingRoll, successRoll, type Tested } from './rolls';
import type { GurpsCharacter } from './schema';
import { besides, isUnconscious } from './status';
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
  if (!worked) return theirs ? `${subject || 'The target'} resists ${name}.` : `${name} fails.`;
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

/** Pays, makes any extra effort, rolls, and keeps the ability up: one action. */
export function use(
  before: GurpsCharacter,
  request: UseRequest,
  roller: Roller,
): Outcome<GurpsCharacter> & { keptUp: boolean } {
  const plan = planUse(before, request);
  if (plan.refusal) refuse(plan.refusal);
  const { ability } = plan;
  const subject = request.subject?.trim() ?? '';

  const effort = plan.effort && successRoll('Extra effort', plan.effort.level, roller, request.dice?.effort);
  const stopped = effort && !effort.success && request.stopIfEffortFails ? plan.effort : null;
  const level = (effort?.success && plan.effort?.reaches) || plan.baseLevel;
  const rolled = stopped ? { worked: false } : rollUse(plan, request, roller);

  const payment = stopped ? planPayment(before, stopped.cost, request.fromReserve) : plan.payment;
  const { character, events: fatigue } = pay(before, payment);
  if (!stopped) countAttempt(character, request, rolled.worked);

  const tone = rolled.worked ? 'success' : 'failure';
  const events = [
    happening(
      character,
      stopped
        ? `The extra effort fails, and ${ability.name} is not used.`
        : verdict(plan, rolled, level, subject),
      tone,
    ),
  ];
  if (effort && !effort.success && !stopped)
    events.unshift(happening(character, 'The extra effort fails.', 'failure'));
  const keptUp = rolled.worked && plan.keepUp && !isUnconscious(character);
  if (keptUp) events.push(keepUp(character, plan, level, subject));
  events.push(...fatigue, ...callForChecks(character, ability, [effort, rolled.mine]));
  return {
    keptUp,
    character,
    report: report('power', ability.name, {
      power: ability.name,
      tone,
      rolls: [effort, rolled.mine, rolled.theirs].flatMap((roll) => roll?.record ?? []),
      events,
    }),
  };
}
