import type { Outlook } from '~/rules/common/system';
import { MINUTE, roughDuration } from './time';

const SOON = 30 * MINUTE;

export const DOWN: Outlook = { state: 'down', seconds: null, limit: null, words: '' };

/** `limit` names a limit that has been reached already, and `advice` stands in for trouble that is far off and easily avoided. */
export function ahead(
  verb: string,
  seconds: number | null,
  limit: string | false,
  advice: string | null = null,
): Outlook {
  const soon = seconds !== null && seconds <= SOON;
  const coming = seconds === null ? 'Steady' : `${verb} in ${roughDuration(seconds, 'short')}`;
  return {
    state: soon || limit ? 'danger' : 'fine',
    seconds,
    limit: limit || null,
    words: soon ? coming : limit || advice || coming,
  };
}
