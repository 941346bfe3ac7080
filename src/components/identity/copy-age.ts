import type { Character } from '~/rules/character';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';

/** "Copy, 3 days old", for someone's PC that came in a file: its player may have played on since. */
export function copyAge({ copiedAt, role }: Character, now = Date.now()): string | null {
  if (copiedAt === null || role !== 'pc') return null;
  const age = (now - copiedAt) / 1000;
  if (age < MINUTE) return 'Copy, just made';
  const [size, unit] = age >= DAY ? [DAY, 'day'] : age >= HOUR ? [HOUR, 'hour'] : [MINUTE, 'minute'];
  return `Copy, ${counted(Math.floor(age / size), unit)} old`;
}
