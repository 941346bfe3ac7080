import type { D20Character } from '~/rules/d20/schema';

/** Acting ends a timed sitting, which is told before the tap. */
export const sittingWarning = ({ play }: D20Character): string | null =>
  play.timer ? 'This ends the meditation sitting.' : null;
