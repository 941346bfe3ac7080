const FIRST_MS = 250;
/** A relay that does not answer may be back at any moment, and asking costs it nothing. */
const SILENCE = { growth: 1.2, longestMs: 5_000 };
/** One that takes a connection and soon closes it is sent everything again each time. */
const HANG_UP = { growth: 2, longestMs: 60_000, withinMs: 10_000, forgiven: 2 };

/** How long to wait before connecting again. */
export class Retry {
  #silences = 0;
  #hangUps = 0;
  #openedAt: number | null = null;

  opened(now: number): void {
    this.#openedAt ??= now;
  }

  closed(now: number): number {
    const openedAt = this.#openedAt;
    this.#openedAt = null;
    if (openedAt === null) return Math.min(FIRST_MS * SILENCE.growth ** this.#silences++, SILENCE.longestMs);
    this.#silences = 0;
    this.#hangUps = now - openedAt < HANG_UP.withinMs ? this.#hangUps + 1 : 0;
    const counted = Math.max(0, this.#hangUps - HANG_UP.forgiven);
    return Math.min(FIRST_MS * HANG_UP.growth ** counted, HANG_UP.longestMs);
  }
}
