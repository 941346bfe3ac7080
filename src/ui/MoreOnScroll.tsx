import { type ReactElement, useEffect, useRef } from 'react';
import { Button } from './Button';

/** `ahead` is how near, in pixels. */
type Props = { shown: number; ahead?: number; onMore: () => void };

/** Ends a long list. It asks for more as it nears the screen, so only what is reached gets rendered. */
export function MoreOnScroll({ shown, ahead = 400, onMore }: Props): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: after each growth it must look again.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => seen.some((entry) => entry.isIntersecting) && ref.current?.click(),
      { rootMargin: `${ahead}px` },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [shown, ahead]);
  return (
    <Button ref={ref} look="quiet" onClick={onMore}>
      Show more
    </Button>
  );
}
