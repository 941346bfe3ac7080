import { type CSSProperties, memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Link } from '~/rules/gurps/gestalt/schema';
import { classes, tint } from '~/ui/classes';
import type { Face } from './faces';
import styles from './Graph.module.css';
import { layoutOf, type Point, pathBetween } from './layout';

type Props = {
  faces: readonly Face[];
  links: readonly Link[];
  /** After the roll, the links that carry. The others fade. */
  live?: readonly Link[];
  /** Every link is between neighbours in the list. */
  chain: boolean;
  /** While links are being drawn: the member at the first end, once there is one. */
  from?: string | null;
  onTap: (memberId: string) => void;
};

export const Graph = memo(function Graph({ faces, links, live, chain, from, onTap }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [[width, room], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const view = ref.current as HTMLDivElement;
    const measure = (): void => setSize([view.clientWidth, view.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(view);
    return () => observer.disconnect();
  }, []);

  const { needs, diameter, places: placesIn, closing } = layoutOf(faces.length, width, chain);
  const height = Math.max(needs, room);
  const places = placesIn(height);
  const placeOf = new Map(faces.map(({ id }, i) => [id, places[i]]));
  const centre = { x: width / 2, y: height / 2 };
  const pathOf = (a: Point, b: Point): string =>
    closing && a === places.at(-1) && b === places[0]
      ? closing(a, b)
      : pathBetween(a, b, places, diameter, centre);
  return (
    <div
      className={styles.frame}
      style={{ '--needs': `${needs}px`, '--size': `${diameter}px` } as CSSProperties}
    >
      <div ref={ref} className={styles.view}>
        <svg className={styles.links} width="100%" height={height} aria-hidden="true">
          {links.map((link) => {
            const [a, b] = [placeOf.get(link.fromId), placeOf.get(link.toId)];
            return (
              a &&
              b && (
                <path
                  key={`${link.fromId} ${link.toId}`}
                  d={pathOf(a, b)}
                  className={classes(styles[link.kind], live && !live.includes(link) && styles.dead)}
                />
              )
            );
          })}
        </svg>
        {faces.map(({ id, name, badge, colour, detail, halo }, i) => (
          <button
            key={id}
            type="button"
            className={classes(styles.member, halo && styles.halo, !live && styles.level)}
            style={{ ...tint(colour), left: places[i]?.x, top: places[i]?.y }}
            aria-pressed={from === undefined ? undefined : from === id}
            onClick={() => onTap(id)}
          >
            <span className={styles.label} data-side={places[i]?.side} style={{ maxWidth: places[i]?.room }}>
              <b>{name} </b>
              <small>{detail} </small>
            </span>
            {badge}
          </button>
        ))}
      </div>
    </div>
  );
});

export const Legend = (): ReactElement => (
  <p className={styles.legend}>
    {(['touch', 'mental'] as const).map((kind) => (
      <span key={kind}>
        <svg className={styles.links} width="26" height="8" aria-hidden="true">
          <path d="M2 4H24" className={styles[kind]} />
        </svg>
        {kind === 'touch' ? 'touch' : 'mental link, −2 when distant and one-way'}
      </span>
    ))}
  </p>
);
