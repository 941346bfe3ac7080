/** Something that game time brings nearer. It works on a state that it may change in place. */
export type Countdown = {
  /** Seconds until it is next due: at least 1, or Infinity. */
  dueIn: () => number;
  /** Never given more than `dueIn`. */
  pass: (seconds: number) => void;
  fire?: () => void;
};

/**
 * Moves the clock to whatever is due next, or by `most` seconds if that is sooner, and returns how far it
 * went. Things due at the same instant happen in the order of the list, each followed by `afterEach`.
 */
export function stepToNextDue(
  play: { clock: number },
  countdowns: readonly Countdown[],
  most: number,
  afterEach?: () => void,
): number {
  const waits = countdowns.map((countdown) => countdown.dueIn());
  const seconds = Math.min(most, ...waits);
  play.clock += seconds;
  for (const countdown of countdowns) countdown.pass(seconds);
  countdowns.forEach((countdown, i) => {
    if (waits[i] !== seconds) return;
    countdown.fire?.();
    afterEach?.();
  });
  return seconds;
}

export function runCountdowns(
  play: { clock: number },
  countdowns: readonly Countdown[],
  seconds: number,
): void {
  for (let left = seconds; left > 0; ) left -= stepToNextDue(play, countdowns, left);
}
