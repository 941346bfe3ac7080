import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { type OnDemand, onDemand } from '~/rules/common/on-demand';

/** Undefined while it loads. A failure goes to the route's error page. */
export function useOnDemand<T>(code: OnDemand<T>): T | undefined {
  const [arrival, setArrival] = useState<{ error?: unknown }>();
  const { current } = code;
  useEffect(() => {
    if (current !== undefined) return;
    code.load().then(
      () => setArrival({}),
      (error) => setArrival({ error }),
    );
  }, [code, current]);
  if (arrival?.error) throw arrival.error;
  return current;
}

/** Unlike React's `lazy`, whose Suspense holds new content back for 300 ms, it shows as soon as it has come. */
export function componentOnDemand<P extends object>(
  fetch: () => Promise<ComponentType<P>>,
): (props: P) => ReactNode {
  const code = onDemand(fetch);
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, at the top of a module.
  return function WhenLoaded(props) {
    const Component = useOnDemand(code);
    return Component && <Component {...props} />;
  };
}
