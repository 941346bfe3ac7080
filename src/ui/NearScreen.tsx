import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';

/** `keep` draws it wherever it is. */
type Props = { keep?: boolean; className?: string; children: ReactNode };

/** A stretch of a long list. Far from the screen it is an empty box of the same height, which keeps the page small. */
export function NearScreen({ keep, className, children }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [emptyHeight, setEmptyHeight] = useState<number>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => {
        const now = seen.at(-1);
        setEmptyHeight(now?.isIntersecting ? undefined : now?.boundingClientRect.height);
      },
      { rootMargin: '1500px' },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  const height = keep ? undefined : emptyHeight;
  return (
    <div ref={ref} className={className} style={{ height }}>
      {height === undefined && children}
    </div>
  );
}
