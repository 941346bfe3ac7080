import type { Activity, Span } from '~/rules/common/time/time';

export type Clock = {
  /** What those concerned can do besides stay awake and sleep. */
  offers: readonly Extract<Activity, 'meditate' | 'rest'>[];
  /** Resolves to something once it is saved. */
  onPass: (span: Span) => Promise<unknown>;
  /** Says what would go wrong in a span, before the tap: "Passes out in 70 minutes". */
  warning: (span: Span) => string | null;
  /** Whether a span that has a warning would miss a day of meditation, which no meter shows coming. */
  missesDay?: (span: Span) => boolean;
};

export const isOffered = ({ offers }: Clock, activity: Activity): boolean =>
  (activity !== 'meditate' && activity !== 'rest') || offers.includes(activity);
