import { duration, type Span } from '~/rules/common/time';
import { forecast } from './forecast';
import type { GurpsCharacter } from './schema';
import { isRest, secondsIn } from './time';

/** Whether something that is kept up would lapse in a span. */
export function spanWarning(character: GurpsCharacter, span: Span): string | null {
  const { runsDry } = forecast(character, isRest(span));
  return runsDry && runsDry.seconds <= secondsIn(span)
    ? `${runsDry.ability} would lapse after ${duration(runsDry.seconds)}.`
    : null;
}
