import type { JournalEntry } from '~/formats/rows';
import type { Readings } from '~/rules/common/report';

/** A point on the plot: what the meters read at some time, and the entry that tells of it. */
export type Moment = { serial: number; clock: number; readings: Readings; text: string };

/**
 * The moments of the entries that stand, oldest first, from entries that come newest first. A restore or an
 * import can set the clock back, and then what lay ahead of it is no longer this character's past.
 */
export function momentsOf(entries: JournalEntry[]): Moment[] {
  const moments: Moment[] = [];
  for (const { serial, clock, readings, title, events, undone } of entries) {
    if (undone) continue;
    const during = events.flatMap((event): Moment[] =>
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
  return moments.reverse();
}
