import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/** Unlike React's `lazy`, whose Suspense holds new content back for 300 ms, it shows as soon as it has come. */
export function componentOnDemand<P extends object>(
  fetch: () => Promise<ComponentType<P>>,
): (props: P) => ReactNode {
  let Component: ComponentType<P> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, at the top of a module.
  return function WhenLoaded(props) {
    const [arrival, setArrival] = useState<{ error?: unknown }>();
    useEffect(() => {
      if (Component) return;
      fetch().then(
        (fetched) => {
          Component = fetched;
          setArrival({});
        },
        (error) => setArrival({ error }),
      );
    }, []);
    // The route's error page tells of a failure.
    if (arrival?.error) throw arrival.error;
    return Component && <Component {...props} />;
  };
}
