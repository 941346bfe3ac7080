import { MINUTE } from '~/rules/common/time/time';
import { isAtFpFloor, maximums, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';

/** For FP and the Energy Reserve. QP follow a ruling. */
const RECOVERY_SECONDS = 10 * MINUTE;

export const RECOVERING = ['qp', 'reserve', 'fp'] as const;
export type Recovering = (typeof RECOVERING)[number];

type Tank = {
  most: number;
  spent: number;
  /** Seconds for one point, or 0 while the pool does not recover. */
  every: number;
  counted: number;
  /** When it filled, if nothing has drawn on it since. */
  fullAt: number | null;
  drawnAt: number;
  /** It is drawn on in a cycle, so it never stays full. */
  cycles: boolean;
};

type Upkeep = { abilityId: string; qp: number; seconds: number; dueIn: number; paid: number };

type Lapse = { abilityId: string; at: number; qp: number; reserve: number; fp: number };

/** Recovery and upkeep as bare numbers, `now` seconds on. Passing time and the forecast both run it. */
export type Flow = Record<Recovering, Tank> & {
  now: number;
  /** Those still being paid, oldest first. */
  upkeeps: Upkeep[];
  lapses: Lapse[];
  /** When someone down from fatigue gets up, and so stops resting, if they were not resting by choice. */
  restEndsAt: number | null;
  /** The pools have been seen to go round in a cycle, so that what is still kept up never lapses. */
  steady: boolean;
};

/** Seconds until someone down from fatigue has FP above 0. Null for anyone else. */
export const wakesIn = (character: GurpsCharacter): number | null =>
  character.play.exhausted || isAtFpFloor(character)
    ? (1 - readings(character).fp) * RECOVERY_SECONDS - character.play.recovery.fp
    : null;

export function flowOf(character: GurpsCharacter, restsByChoice: boolean): Flow {
  const { sheet, play, rulings } = character;
  const restEndsAt = restsByChoice ? null : wakesIn(character);
  const resting = restsByChoice || restEndsAt !== null;
  const most = maximums(sheet);
  const tank = (pool: Recovering, every: number): Tank => ({
    most: most[pool],
    spent: play.spent[pool],
    every,
    counted: play.recovery[pool],
    fullAt: play.spent[pool] === 0 ? 0 : null,
    drawnAt: -1,
    cycles: false,
  });
  return {
    now: 0,
    qp: tank('qp', resting ? rulings.qpRecoverySeconds : 0),
    reserve: tank('reserve', RECOVERY_SECONDS),
    fp: tank('fp', resting ? RECOVERY_SECONDS : 0),
    upkeeps: play.kept.flatMap(({ abilityId, dueIn }) => {
      const { upkeep } = abilityById(sheet, abilityId);
      return upkeep ? [{ abilityId, ...upkeep, dueIn: Math.max(1, dueIn), paid: 0 }] : [];
    }),
    lapses: [],
    restEndsAt,
    steady: false,
  };
}

export const leftIn = (tank: Tank): number => tank.most - tank.spent;

/** Seconds until a recovering pool has regained `points`, if nothing draws on it. */
export const timeToRegain = (tank: Tank, points: number): number => points * tank.every - tank.counted;

function recover(tank: Tank, now: number, seconds: number): void {
  if (tank.spent === 0 || tank.every === 0) return;
  const needed = timeToRegain(tank, tank.spent);
  if (seconds >= needed) {
    tank.fullAt = tank.cycles ? null : now + needed;
    tank.spent = tank.counted = 0;
  } else {
    const counted = tank.counted + seconds;
    tank.spent -= Math.floor(counted / tank.every);
    tank.counted = counted % tank.every;
  }
}

function draw(tank: Tank, points: number, now: number): void {
  if (points === 0) return;
  tank.spent += points;
  tank.fullAt = null;
  tank.drawnAt = now;
}

/** Jumps to the next upkeep, or to `end` if that is sooner. Recovery comes before the upkeep of the same instant. */
function step(flow: Flow, end: number): void {
  const { qp, reserve, fp } = flow;
  let seconds = end - flow.now;
  for (const upkeep of flow.upkeeps) seconds = Math.min(seconds, upkeep.dueIn);
  recover(qp, flow.now, seconds);
  recover(reserve, flow.now, seconds);
  recover(fp, flow.now, seconds);
  flow.now += seconds;
  for (const upkeep of flow.upkeeps) {
    upkeep.dueIn -= seconds;
    if (upkeep.dueIn > 0) continue;
    if (upkeep.qp > leftIn(reserve) + leftIn(qp)) {
      flow.lapses.push({
        abilityId: upkeep.abilityId,
        at: flow.now,
        qp: leftIn(qp),
        reserve: leftIn(reserve),
        fp: leftIn(fp),
      });
      flow.upkeeps = flow.upkeeps.filter((other) => other !== upkeep);
      continue;
    }
    const fromReserve = Math.min(upkeep.qp, leftIn(reserve));
    draw(reserve, fromReserve, flow.now);
    draw(qp, upkeep.qp - fromReserve, flow.now);
    upkeep.paid += upkeep.qp;
    upkeep.dueIn = upkeep.seconds;
  }
}

const markOf = ({ now, qp, reserve, upkeeps }: Flow) => ({
  now,
  qp: { ...qp },
  reserve: { ...reserve },
  upkeeps: upkeeps.map((upkeep) => ({ ...upkeep })),
});
type Mark = ReturnType<typeof markOf>;

const sameTank = (a: Tank, b: Tank): boolean => a.spent === b.spent && a.counted === b.counted;

const isBackAt = (flow: Flow, mark: Mark): boolean =>
  sameTank(flow.qp, mark.qp) &&
  sameTank(flow.reserve, mark.reserve) &&
  flow.upkeeps.length === mark.upkeeps.length &&
  flow.upkeeps.every((upkeep, i) => upkeep.dueIn === mark.upkeeps[i]?.dueIn);

/** What happened since `mark` will happen again and again, so every whole repeat before `end` is taken at once. */
function skipCycles(flow: Flow, mark: Mark, end: number): void {
  const period = flow.now - mark.now;
  const skipped = Math.floor((end - flow.now) / period) * period;
  recover(flow.fp, flow.now, skipped);
  flow.now += skipped;
  flow.steady = true;
  for (const upkeep of flow.upkeeps) upkeep.paid += (skipped / upkeep.seconds) * upkeep.qp;
  for (const tank of [flow.qp, flow.reserve]) {
    if (tank.drawnAt > mark.now) Object.assign(tank, { cycles: true, fullAt: null });
  }
}

function run(flow: Flow, end: number, budget: number): void {
  // Brent's method: compare with a mark that moves up after 1, 2, 4… steps, and any cycle is soon met.
  let mark = markOf(flow);
  for (let steps = 1, work = 0; flow.now < end && work < budget; steps++) {
    work += flow.upkeeps.length;
    step(flow, end);
    if (flow.upkeeps.length > 0 && isBackAt(flow, mark)) skipCycles(flow, mark, end);
    if ((steps & (steps - 1)) === 0) mark = markOf(flow);
  }
}

/** Runs the flow on to `end`, or for as long as `budget` upkeep dues take: see `now` for how far it got. */
export function advance(flow: Flow, end: number, budget: number): void {
  if (flow.restEndsAt !== null && flow.restEndsAt <= end) {
    run(flow, flow.restEndsAt, budget);
    if (flow.now < flow.restEndsAt) return;
    // Any cycle seen so far depended on the rest.
    Object.assign(flow, { restEndsAt: null, steady: false });
    for (const tank of [flow.qp, flow.reserve]) tank.cycles = false;
    flow.qp.every = flow.fp.every = 0;
  }
  run(flow, end, budget);
}
