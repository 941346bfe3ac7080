import { unlessRefused } from '~/rules/common/refusal';
import { duration, type Span } from '~/rules/common/time';
import type { D20Character } from './schema';
import { isConscious } from './status';
import { passTime } from './time';

/** Whether a span would leave the character passed out, found by passing it. */
export function spanWarning(character: D20Character, span: Span): string | null {
  if (!isConscious(character)) return null;
  const start = character.play.clock;
  const collapse = unlessRefused(() => passTime(character, span))?.report.events.find(
    ({ tone }) => tone === 'danger',
  );
  return collapse ? `Would pass out after ${duration(collapse.clock - start)}.` : null;
}
