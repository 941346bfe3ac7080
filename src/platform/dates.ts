/** A wall time, as the device writes one. */
export const dated = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
