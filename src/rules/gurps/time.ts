import { playable } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type GameEvent, type Outcome, QUANTITY_NAMES, report } from '~/rules/common/report';
import { checkSpan, type Span, spanTitle } from '~/rules/common/time';
import { happening } from './events';
import { advance, type Flow, flowOf, RECOVERING, timeToRegain } from './flow';
import type { GurpsCharacter } from './schema';
import { abilityById } from './sheet';
import { isUnconscious, isVeryTired, readings } from './status';

const ROUND = 1;

export const secondsIn = ({ seconds }: Span): number => (seconds === 'round' ? ROUND : seconds);

export const isRest = ({ activity }: Span): boolean => activity !== 'awake';

/** Enough to empty the largest pools a point at a time. Only upkeeps that never fall into a cycle use it up. */
const MOST_DUES = 5_000_000;

/** What the flow did, as events on the clock of the character that it started from. */
function flowEvents(before: GurpsCharacter, start: Flow, flow: Flow): GameEvent[] {
  const { sheet, play } = before;
  const left = readings(before);
  const events = flow.lapses.map(
    ({ abilityId, at, qp, reserve }): GameEvent => ({
      clock: play.clock + at,
      text: `${abilityById(sheet, abilityId).name} lapses: its upkeep cannot be paid.`,
      tone: 'danger',
      readings: { ...left, qp, reserve, fp: fpAt(at) },
    }),
  );
  function fpAt(seconds: number): number {
    const { every, counted, spent } = start.fp;
    return left.fp + (every && Math.min(spent, Math.floor((counted + seconds) / every)));
  }
  const note = (at: number, text: string): void => {
    if (at > 0 && at <= flow.now) events.push({ clock: play.clock + at, text, tone: 'success' });
  };
  if (isUnconscious(before)) note(timeToRegain(start.fp, 1), 'Comes round.');
  if (isVeryTired(before))
    note(timeToRegain(start.fp, Math.ceil(start.fp.most / 3) - left.fp), 'Is no longer very tired.');
  for (const pool of RECOVERING) note(flow[pool].fullAt ?? 0, `${QUANTITY_NAMES[pool]} back to full.`);
  for (const { abilityId, until } of play.crippled) {
    if (until !== null) note(until - play.clock, `${abilityById(sheet, abilityId).name} can be used again.`);
  }
  return events.sort((a, b) => a.clock - b.clock);
}

export function passTime(before: GurpsCharacter, span: Span): Outcome<GurpsCharacter> {
  const seconds = secondsIn(span);
  checkSpan(before.play.clock, seconds);
  const start = flowOf(before, isRest(span));
  const flow = structuredClone(start);
  advance(flow, seconds, MOST_DUES);
  if (flow.now < seconds) {
    refuse(
      `${before.name} has too many upkeeps due in that time. Pass less of it at once, or release an ability.`,
    );
  }

  const character = playable(before);
  const { sheet, play } = character;
  play.clock += seconds;
  for (const pool of RECOVERING) {
    play.spent[pool] = flow[pool].spent;
    play.recovery[pool] = flow[pool].counted;
  }
  play.crippled = play.crippled.filter(({ until }) => until === null || until > play.clock);
  play.kept = play.kept.filter((kept) => !flow.lapses.some((lapse) => lapse.abilityId === kept.abilityId));
  const events = flowEvents(before, start, flow);
  for (const kept of play.kept) {
    const upkeep = flow.upkeeps.find((row) => row.abilityId === kept.abilityId);
    if (upkeep) kept.dueIn = upkeep.dueIn;
    if (upkeep?.paid) {
      events.push(
        happening(character, `${abilityById(sheet, kept.abilityId).name} took ${upkeep.paid} QP in upkeep.`),
      );
    }
  }
  return { character, report: report('time', spanTitle(span), { events }) };
}
