import type { PointerEvent, ReactElement } from 'react';
import styles from './StepPlot.module.css';

/** With `drift`, the line slopes to that height on its way here, and only then steps to `y`. */
export type Point = readonly [x: number, y: number, drift?: number];

/** Holds each value until the next point. `dashed` tells it apart without colour; `dotted` marks each point. */
export type Series = {
  name: string;
  colour: string;
  points: Point[];
  filled?: boolean;
  dashed?: boolean;
  dotted?: boolean;
};

type Props = {
  /** Says in words what the plot shows. */
  label: string;
  series: Series[];
  x: readonly [from: number, to: number];
  xLabel: (x: number) => string;
  /** The values named on the y axis, besides those that the series reach. */
  yTicks: number[];
  marker?: { at: Point; colour: string };
  /** Called with the index, in its series, of the point nearest to a tap. Dashed lines are not picked. */
  onPick?: (index: number) => void;
};

/** Fills the height that its parent gives it. Lines stretch with the box; labels are HTML and do not. */
export function StepPlot({
  label,
  series,
  x: [from, to],
  xLabel,
  yTicks,
  marker,
  onPick,
}: Props): ReactElement {
  const ys = [0, ...yTicks, ...series.flatMap((line) => line.points.map(([, y]) => y))];
  const low = ys.reduce((a, b) => Math.min(a, b));
  const high = ys.reduce((a, b) => Math.max(a, b), low + 1);
  const left = (x: number): number => ((x - from) / (to - from || 1)) * 100;
  const top = (y: number): number => ((high - y) / (high - low)) * 100;
  const stepTo = ([x, y, drift]: Point): string =>
    `${drift === undefined ? `H${left(x)}` : `L${left(x)} ${top(drift)}`}V${top(y)}`;
  const path = (points: Point[]): string =>
    `${points.map((point, i) => (i ? stepTo(point) : `M${left(point[0])} ${top(point[1])}`)).join('')}H100`;
  const apart = yTicks.filter((y, i) =>
    yTicks.slice(0, i).every((other) => Math.abs(top(y) - top(other)) > 16),
  );
  const pickNearest = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    let nearest = { index: -1, distance: Infinity };
    for (const { points } of series.filter(({ dashed }) => !dashed)) {
      points.forEach(([x, y], index) => {
        const distance = Math.hypot(
          box.left + (left(x) * box.width) / 100 - clientX,
          box.top + (top(y) * box.height) / 100 - clientY,
        );
        if (distance < nearest.distance) nearest = { index, distance };
      });
    }
    onPick?.(nearest.index);
  };
  return (
    <div className={styles.plot} role="img" aria-label={label}>
      <div className={styles.area} onPointerUp={onPick && pickNearest}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {series
            .filter(({ points }) => points.length > 0)
            .map(({ name, colour, points, filled, dashed, dotted }) => (
              <g key={name} style={{ color: `var(--${colour})` }}>
                {filled && (
                  <path
                    className={styles.fill}
                    d={`${path(points)}V${top(0)}H${left(points[0]?.[0] ?? from)}`}
                  />
                )}
                <path className={dashed ? styles.dashed : styles.line} d={path(points)} />
                {dotted && (
                  <path
                    className={styles.dots}
                    d={points.map(([x, y]) => `M${left(x)} ${top(y)}h0`).join('')}
                  />
                )}
              </g>
            ))}
        </svg>
        {apart.map((y) => (
          <span key={y} className={styles.tick} style={{ top: `${top(y)}%` }}>
            {y}
          </span>
        ))}
        {marker && (
          <span
            className={styles.marker}
            style={{
              left: `${left(marker.at[0])}%`,
              top: `${top(marker.at[1])}%`,
              background: `var(--${marker.colour})`,
            }}
          />
        )}
      </div>
      <div className={styles.axis}>
        <span>{xLabel(from)}</span>
        <span>{xLabel((from + to) / 2)}</span>
        <span>{xLabel(to)}</span>
      </div>
    </div>
  );
}
