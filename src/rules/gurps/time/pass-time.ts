import { playable } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice/dice';
import { effectCountdown } from '~/rules/common/effects/active-effects';
import { refuse } from '~/rules/common/refusal';
import { eventAt, type GameEvent, type Outcome, QUANTITY_NAMES, report } from '~/rules/common/report';
import { type Countdown, runCountdowns } from '~/rules/common/time/due';
import { checkSpan, clockFace, type Span, spanTitle } from '~/rules/common/time/time';
import { ROUND } from '~/rules/gurps/body/effects';
import { callForRolls, EACH_TURN, keepAlive, sufferConsequences } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import { isDead, isVeryTired, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { dailyHealing, type Passage, regeneration } from './healing';
import { advance, type Flow, flowOf, leftIn, RECOVERING, timeToRegain, wakesIn } from './recovery-and-upkeep';

const secondsIn = ({ seconds }: Span): number => (seconds === 'round' ? ROUND : seconds);

const isRest = ({ activity }: Span): boolean => activity !== 'awake';

const isDowntime = ({ activity }: Span): boolean =>
  activity === 'downtime' || activity === 'downtimeWithoutMeditation';

/** Enough to empty the largest pools a point at a time. Only upkeeps that never fall into a cycle use it up. */
const MOST_DUES = 5_000_000;

/** Recovery and upkeep. The flow takes any number of points in one jump, so it is due only when a state changes. */
function poolCountdown({ character, events }: Passage, flow: Flow): Countdown {
  const { sheet, play } = character;
  const untiredIn = (): number | null =>
    isVeryTired(character) && flow.fp.every > 0
      ? timeToRegain(flow.fp, Math.ceil(flow.fp.most / 3) - leftIn(flow.fp))
      : null;
  return {
    dueIn: () => wakesIn(character) ?? untiredIn() ?? Infinity,
    pass(seconds) {
      const before = playable(character);
      const end = flow.now + seconds;
      advance(flow, end, MOST_DUES);
      if (flow.now < end) {
        refuse(
          `${character.name} has too many upkeeps due in that time. Pass less of it at once, or release an ability.`,
        );
      }
      for (const pool of RECOVERING) {
        play.spent[pool] = flow[pool].spent;
        play.recovery[pool] = flow[pool].counted;
      }
      for (const { abilityId, at, ...pools } of flow.lapses.splice(0)) {
        play.kept = play.kept.filter((kept) => kept.abilityId !== abilityId);
        const text = `${abilityById(sheet, abilityId).name} lapses: its upkeep cannot be paid.`;
        events.push({
          ...eventAt(play.clock - end + at, 'lapsed', text),
          readings: { ...readings(before), ...pools },
        });
      }
      events.push(...sufferConsequences(before, character));
    },
  };
}

function cripplingCountdown({ character, events }: Passage): Countdown {
  const { sheet, play } = character;
  const isOver = ({ until }: { until: number | null }): boolean => until !== null && until <= play.clock;
  return {
    dueIn: () => Math.max(1, Math.min(...play.crippled.map(({ until }) => (until ?? Infinity) - play.clock))),
    pass() {},
    fire() {
      for (const { abilityId } of play.crippled.filter(isOver)) {
        events.push(
          happening(character, `${abilityById(sheet, abilityId).name} can be used again.`, 'recovered'),
        );
      }
      play.crippled = play.crippled.filter((row) => !isOver(row));
    },
  };
}

/** Brings the upkeeps' countdowns back from the flow, and tells of the pools that filled and the QP that were paid. */
function closeFlow({ character, events }: Passage, flow: Flow): void {
  const { sheet, play } = character;
  for (const pool of RECOVERING) {
    const { fullAt } = flow[pool];
    if (fullAt)
      events.push(
        eventAt(play.clock - flow.now + fullAt, 'recovered', `${QUANTITY_NAMES[pool]} back to full.`),
      );
  }
  for (const kept of play.kept) {
    const upkeep = flow.upkeeps.find((row) => row.abilityId === kept.abilityId);
    if (upkeep) kept.dueIn = upkeep.dueIn;
    if (upkeep?.paid) {
      events.push(
        happening(character, `${abilityById(sheet, kept.abilityId).name} took ${upkeep.paid} QP in upkeep.`),
      );
    }
  }
}

/** Without a `roller`, as in a preview, downtime's rolls to heal are left out. */
export function passTime(before: GurpsCharacter, span: Span, roller?: Roller): Outcome<GurpsCharacter> {
  const seconds = secondsIn(span);
  checkSpan(before.play.clock, seconds);
  const character = playable(before);
  const { play } = character;
  if (isDead(before)) {
    play.clock += seconds;
    return { character, report: report('time', spanTitle(span)) };
  }

  const events: GameEvent[] = [];
  const passage = { character, events };
  // In an encounter, each of these waits for the character's own turn.
  if (!span.inEncounter) play.shock = play.newShock = 0;
  const flow = flowOf(before, isRest(span));
  const healings = [
    regeneration(passage),
    ...(roller && isDowntime(span) ? [dailyHealing(passage, roller)] : []),
  ];
  const countdowns = [
    effectCountdown(play, (ended) => {
      events.push(...ended.map(({ name }) => happening(character, `${name} ends.`, 'effectEnded')));
      keepAlive(character);
    }),
    poolCountdown(passage, flow),
    cripplingCountdown(passage),
    ...healings,
  ];
  runCountdowns(play, countdowns, seconds);
  closeFlow(passage, flow);
  if (!span.inEncounter) callForRolls(character, EACH_TURN);
  for (const healing of healings) healing.close();
  events.sort((a, b) => a.clock - b.clock);
  return { character, report: report('time', spanTitle(span), { events }) };
}

/** Relabels the day and hour. No time passes, so every moment that the character remembers moves along. */
export function setClock(before: GurpsCharacter, clock: number): Outcome<GurpsCharacter> {
  const character = playable(before);
  const { play } = character;
  const moved = (moment: number): number => Math.max(0, moment + clock - play.clock);
  for (const kept of play.kept) kept.since = moved(kept.since);
  for (const row of play.crippled) row.until &&= moved(row.until);
  play.clock = clock;
  return { character, report: report('time', `Set the clock to ${clockFace(clock)}`) };
}
