import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and calls the latest `handler`, so that a new handler alone draws nothing again. */
export function useStable<A extends unknown[], R>(handler: (...given: A) => R): (...given: A) => R {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...given) => latest.current(...given), []);
}
