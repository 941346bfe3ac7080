import type { Aftermath, Outcome, Quantity, Readings } from './report';
import type { Span } from './time';

/** A number that the table can set by hand. */
export type Correction<C> = {
  key: string;
  label: string;
  value: number;
  min?: number;
  max?: number;
  adjust: (by: number) => Outcome<C>;
};

export type Outlook = {
  /** `down` cannot act. `danger` is at a limit, or will be soon if nothing changes. */
  state: 'down' | 'danger' | 'fine';
  /** Until passing out or running dry, awake and with nothing changed. Null if that is past or not in sight. */
  seconds: number | null;
  words: string;
};

/** A timer that moves the game clock by the wall clock. */
export type RunningTimer<C> = {
  /** Tells one run of a timer from another. */
  startedAt: number;
  /** Credits the time that has been sat by now. Null when none is owed. */
  credit: (() => Outcome<C>) | null;
};

/** All that code outside a system's folder may ask of it. */
export type SystemRules<C> = {
  /** "Level 5 · Psychokinesis 3 · Telepathy 2". */
  headline(character: C): string;
  readings(character: C): Readings;
  /** The worst first. */
  conditions(character: C): string[];
  /** The names of what is being maintained or kept up. */
  holding(character: C): string[];
  outlook(character: C): Outlook;
  corrections(character: C): Correction<C>[];
  /** With `inCompany`, whoever cannot do the span's activity still lets the time go by. */
  passTime(character: C, span: Span, inCompany?: boolean): Outcome<C>;
  adjustPool(character: C, quantity: Quantity, by: number): Outcome<C>;
  /** Ends one maintained power or kept-up ability. */
  release(character: C, id: string): Outcome<C>;
  /** Brings play into line after an edit of the sheet or the rulings. */
  settle(before: C, after: C): Aftermath<C>;
  timer(character: C, now: number): RunningTimer<C> | null;
  /** Stops any timer at what it has credited, for a character who comes back from a file, the bin or an undo. */
  pause(character: C): C;
};
