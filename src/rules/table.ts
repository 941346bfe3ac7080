import type { Character } from './character';
import type { Outcome, Quantity } from './common/report';
import { duration, MINUTE, type Span } from './common/time';
import { adjustPool as adjustD20 } from './d20/adjust';
import { forecast as d20Forecast } from './d20/forecast';
import type { D20Character } from './d20/schema';
import * as d20 from './d20/status';
import { passTime as passD20 } from './d20/time';
import { adjustPool as adjustGurps } from './gurps/adjust';
import { forecast as gurpsForecast } from './gurps/forecast';
import type { GurpsCharacter } from './gurps/schema';
import * as gurps from './gurps/status';
import { passTime as passGurps } from './gurps/time';

// Where the systems meet for the table. Apart from `systems.ts`, which every first visit has to load.

/** Whoever cannot meditate still lets the time go by, so that a group stays together. */
function passD20InCompany(character: D20Character, span: Span): Outcome<D20Character> {
  const reason = span.activity === 'meditate' && d20.incapacity(character, 'meditate');
  if (!reason) return passD20(character, span);
  const outcome = passD20(character, { ...span, activity: 'awake' });
  outcome.report.events.unshift({ clock: character.play.clock, text: reason, tone: 'failure' });
  return outcome;
}

export function passTime(character: Character, span: Span): Outcome<Character> {
  switch (character.system) {
    case 'd20':
      return passD20InCompany(character, span);
    case 'gurps':
      return passGurps(character, span);
  }
}

export function adjustPool(character: Character, quantity: Quantity, delta: number): Outcome<Character> {
  switch (character.system) {
    case 'd20':
      return adjustD20(character, quantity, delta);
    case 'gurps':
      return adjustGurps(character, quantity, delta);
  }
}

/** The names of what is being maintained or kept up. */
export function holding(character: Character): string[] {
  switch (character.system) {
    case 'd20':
      return d20.holding(character);
    case 'gurps':
      return gurps.holding(character);
  }
}

export type Outlook = {
  /** `down` cannot act. `danger` is at a limit, or will be soon if nothing changes. */
  state: 'down' | 'danger' | 'fine';
  /** Until passing out or running dry, awake and with nothing changed. Null if that is past or not in sight. */
  seconds: number | null;
  words: string;
};

const SOON = 30 * MINUTE;
const DOWN: Outlook = { state: 'down', seconds: null, words: '' };

function ahead(verb: string, seconds: number | null, limit: string | false): Outlook {
  const soon = seconds !== null && seconds <= SOON;
  const coming = seconds === null ? 'Steady' : `${verb} in ${duration(seconds, 'short')}`;
  return { state: soon || limit ? 'danger' : 'fine', seconds, words: soon ? coming : limit || coming };
}

function d20Outlook(character: D20Character): Outlook {
  if (!d20.isConscious(character)) return DOWN;
  const { passesOutIn, threshold } = d20Forecast(character);
  return ahead('Passes out', passesOutIn, d20.load(character) >= threshold && 'One more passes out');
}

function gurpsOutlook(character: GurpsCharacter): Outlook {
  if (gurps.isUnconscious(character)) return DOWN;
  const { qp, reserve, fp, hp } = gurps.readings(character);
  const limit =
    (hp <= 0 && 'No HP left') ||
    (fp <= 0 && gurps.isVeryTired(character) && 'No FP left') ||
    (qp + reserve === 0 && 'Has run dry');
  return ahead('Runs dry', gurpsForecast(character).runsDry?.seconds ?? null, limit);
}

/** A character is never changed in place, and the table asks about each one several times. */
const outlooks = new WeakMap<Character, Outlook>();

export function outlook(character: Character): Outlook {
  const known =
    outlooks.get(character) ?? (character.system === 'd20' ? d20Outlook(character) : gurpsOutlook(character));
  outlooks.set(character, known);
  return known;
}
