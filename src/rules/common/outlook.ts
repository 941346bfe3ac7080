import type { Outlook } from './system';
import { duration, MINUTE } from './time';

const SOON = 30 * MINUTE;

export const DOWN: Outlook = { state: 'down', seconds: null, words: '' };

/** `limit` names a limit that has been reached already. */
export function ahead(verb: string, seconds: number | null, limit: string | false): Outlook {
  const soon = seconds !== null && seconds <= SOON;
  const coming = seconds === null ? 'Steady' : `${verb} in ${duration(seconds, 'short')}`;
  return { state: soon || limit ? 'danger' : 'fine', seconds, words: soon ? coming : limit || coming };
}
