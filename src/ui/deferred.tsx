import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

export type Deferred<P> = ((props: P) => ReactNode) & { preload: () => Promise<void> };

/**
 * A component whose code loads when it is first shown or preloaded. Not `lazy`: Suspense holds
 * content back for 300 ms, and from the offline cache it arrives in a few.
 */
export function deferred<P extends object>(load: () => Promise<ComponentType<P>>): Deferred<P> {
  let Loaded: ComponentType<P> | undefined;
  const preload = async (): Promise<void> => {
    Loaded ??= await load();
  };
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once per module.
  function Part(props: P): ReactNode {
    const [Shown, show] = useState(() => Loaded);
    useEffect(() => {
      if (Shown) return;
      preload().then(
        () => show(() => Loaded),
        // Thrown while rendering, so that it reaches the page's error boundary.
        (error: unknown) =>
          show(() => {
            throw error;
          }),
      );
    }, [Shown]);
    return Shown ? <Shown {...props} /> : null;
  }
  return Object.assign(Part, { preload });
}
