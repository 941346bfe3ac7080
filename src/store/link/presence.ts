import { create } from 'zustand';
import type { Presence } from '~/link/exchange';

/** `lastLive` is when each device was last in touch, as far as this tab has seen. */
export type PresenceState = Presence & { lastLive: Record<string, number> };

/** Who is in touch right now. It is never stored. */
export const usePresence = create<PresenceState>(() => ({
  relay: 'connecting',
  live: [],
  isDeserted: false,
  otherFormats: [],
  tooLarge: [],
  lastLive: {},
}));
