import { startTransition, useEffect, useState } from 'react';

/**
 * Follows `value` once the frame that first has it has been painted. `useDeferredValue` would start
 * its render at once, and so hold that frame up.
 */
export function useAfterPaint<T>(value: T, initial = value): T {
  const [following, follow] = useState(initial);
  useEffect(() => {
    if (value === following) return;
    const catchUp = (): void => startTransition(() => follow(value));
    // A hidden tab paints no frames.
    if (document.hidden) return catchUp();
    const frame = requestAnimationFrame(() => setTimeout(catchUp));
    return () => cancelAnimationFrame(frame);
  }, [value, following]);
  return following;
}
