import { memo, type ReactElement, type ReactNode, useId } from 'react';
import styles from './Gauge.module.css';

/** A run of points in one colour token. `hatched` tells it apart without colour; a `ghost` is not paid yet. */
export type Band = { value: number; colour: string; hatched?: boolean; ghost?: boolean };

/** `limit` is the full scale. Bands that add up to more stretch the scale and mark the limit. */
export type Scale = { bands: Band[]; limit: number };

const fill = (colour: string): string => `var(--${colour}-fill, var(--${colour}))`;

type Placed = Band & { from: number; to: number };

function place({ bands, limit }: Scale): { scale: number; over: boolean; placed: Placed[] } {
  let at = 0;
  const placed = bands.flatMap((band) => {
    const from = at;
    at += Math.max(0, band.value);
    return at > from ? { ...band, from, to: at } : [];
  });
  return { scale: Math.max(1, limit, at), over: at > limit, placed };
}

/** Past this many points, notches would hide the arc. */
const MOST_NOTCHES = 40;
const ARC = 'M 31.8 183.5 A 112 112 0 1 1 228.2 183.5';
/** Of the arc. With `pathLength`, the browser would measure it again for every band at every tap. */
const LENGTH = 464.2;

const Arc = memo(function Arc(props: Scale): ReactElement {
  const hatch = useId();
  const { scale, over, placed } = place(props);
  const point = LENGTH / scale;
  const run = (from: number, to: number, stroke: string, key: string, className?: string): ReactElement => (
    <path
      key={key}
      d={ARC}
      className={className}
      style={{ stroke, strokeDasharray: `0 ${from * point} ${(to - from) * point} ${2 * LENGTH}` }}
    />
  );
  const gap = 0.008 * LENGTH;
  return (
    <svg viewBox="0 0 260 192" aria-hidden="true">
      <pattern id={hatch} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="2.5" height="7" fill="#0004" />
      </pattern>
      <path d={ARC} stroke="var(--raised)" />
      {placed.flatMap(({ from, to, colour, hatched, ghost }, i) => [
        run(from, to, fill(colour), `${i}`, ghost ? styles.ghost : undefined),
        hatched && run(from, to, `url(#${hatch})`, `${i} hatch`),
      ])}
      {scale <= MOST_NOTCHES && (
        <path
          d={ARC}
          className={styles.notches}
          strokeDasharray={`${gap} ${point - gap}`}
          strokeDashoffset={gap / 2}
        />
      )}
      {over && run(props.limit, props.limit + scale * 0.014, 'var(--danger)', 'limit', styles.limit)}
    </svg>
  );
});

/** The stacked arc that reads from across the table. Its children sit in the middle. */
export function Gauge({ children, ...scale }: Scale & { children: ReactNode }): ReactElement {
  return (
    <div className={styles.gauge}>
      <Arc {...scale} />
      <div className={styles.middle}>{children}</div>
    </div>
  );
}

/** The same, as a bar. */
export function Bar(props: Scale): ReactElement {
  const { scale, over, placed } = place(props);
  const share = (n: number): string => `${(n / scale) * 100}%`;
  return (
    <div className={styles.bar} aria-hidden="true">
      {placed.map(({ from, to, colour, hatched, ghost }) => (
        <span
          key={`${colour} ${ghost}`}
          data-ghost={ghost}
          data-hatched={hatched || undefined}
          style={{ width: share(to - from), backgroundColor: fill(colour) }}
        />
      ))}
      {over && <i style={{ left: share(props.limit) }} />}
    </div>
  );
}
