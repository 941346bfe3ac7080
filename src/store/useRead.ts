import { type DependencyList, useEffect, useState } from 'react';
import { reportFailedRead } from './engine/faults';

/** What `read` last resolved to. It reads again when `deps` change, and drops an answer that has been overtaken. */
export function useRead<T>(read: () => Promise<T>, deps: DependencyList): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let wanted = true;
    read().then((result) => wanted && setValue(result), reportFailedRead);
    return () => {
      wanted = false;
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller says what the read depends on.
  }, deps);
  return value;
}
