import type { Readings } from '~/rules/common/report';
import type { JournalEntry } from '~/schema/rows';

/** A point on the plot: what the meters read at some time, and the entry that tells of it. */
type Reading = { serial: number; clock: number; readings: Readings; text: string };

/** Drain and the pools move bit by bit, Strain and Threshold at a stroke: `drifted` is just before that stroke. */
export type Moment = Reading & { drifted: Readings };

/**
 * The moments of the entries that stand, oldest first, from entries that come newest first. A restore or an
 * import can set the clock back, and then what lay ahead of it is no longer this character's past.
 */
export function momentsOf(entries: JournalEntry[]): Moment[] {
  const moments: Reading[] = [];
  for (const { serial, clock, readings, title, events, undone } of entries) {
    if (undone) continue;
    const during = events.flatMap((event): Reading[] =>
      event.readings ? [{ serial, clock: event.clock, readings: event.readings, text: event.text }] : [],
    );
    for (const moment of [{ serial, clock, readings, text: title }, ...during.reverse()]) {
      const later = moments.at(-1);
      if (later && moment.clock > later.clock) continue;
      const repeats =
        later?.serial === serial &&
        later.clock === moment.clock &&
        JSON.stringify(later.readings) === JSON.stringify(moment.readings);
      if (!repeats) moments.push(moment);
    }
  }
  return moments.reverse().map((moment, i) => {
    const before = moments[i - 1] ?? moment;
    const { strain, threshold } = before.readings;
    const drifted =
      before.clock === moment.clock ? moment.readings : { ...moment.readings, strain, threshold };
    return { ...moment, drifted };
  });
}
