import { useLayoutEffect } from 'react';
import { create } from 'zustand';

type Presence = { useAnnounce: () => void; useIsAny: () => boolean };

/**
 * Lets one part of the page know whether another is shown. `:has()` on the body could tell too, but then Chrome
 * restyles the whole page whenever an element is added anywhere.
 */
export function presence(): Presence {
  const useCount = create(() => 0);
  return {
    useAnnounce: () =>
      useLayoutEffect(() => {
        useCount.setState((count) => count + 1);
        return () => useCount.setState((count) => count - 1);
      }, []),
    useIsAny: () => useCount((count) => count > 0),
  };
}
