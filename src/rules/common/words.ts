/** A number with a true minus sign. */
export const figure = (n: number): string => (n < 0 ? `−${-n}` : `${n}`);

export const signed = (n: number): string => (n < 0 ? figure(n) : `+${n}`);

/** "d20 + 4", "2d6 − 1". */
export const plus = (dice: string, n: number): string => `${dice} ${n < 0 ? '−' : '+'} ${Math.abs(n)}`;

export const counted = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

/** "A", "A and B", "A, B and C". */
export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** "Rank 2 · Touch · Will save", from the parts that there are. */
export const dotted = (parts: readonly unknown[]): string => parts.filter(Boolean).join(' · ');

/** Names match whatever their letter case and spacing. */
export const nameKey = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** A whole number, as "20,000". The first use of `Intl` would hold up a page for longer than a tap takes. */
export const withCommas = (n: number): string => `${n}`.replace(/\B(?=(\d{3})+$)/g, ',');
