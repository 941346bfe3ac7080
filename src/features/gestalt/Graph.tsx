import { type CSSProperties, memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Bond } from '~/rules/gurps/gestalt/schema';
import { classes, tint } from '~/ui/classes';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Graph.module.css';
import { type Layout, layoutOf, type Point, pathBetween } from './layout';
import { MemberAvatar } from './MemberName';
import type { MemberView } from './member-views';

type Props = {
  views: readonly MemberView[];
  links: readonly Bond[];
  /** After the roll, the links that carry. The others fade. */
  live?: readonly Bond[];
  /** Every link is between neighbours in the list. */
  chain: boolean;
  /** While links are being drawn: the member at the first end, once there is one. */
  from?: string | null;
  onTap: (memberId: string) => void;
};

type Size = { width: number; room: number };

function Drawing({
  views,
  links,
  live,
  from,
  onTap,
  layout,
  width,
  room,
}: Omit<Props, 'chain'> & Size & { layout: Layout }): ReactElement {
  const { needs, diameter, closing } = layout;
  const height = Math.max(needs, room);
  const places = layout.places(height);
  const placeOf = new Map(views.map(({ id }, i) => [id, places[i]]));
  const centre = { x: width / 2, y: height / 2 };
  const pathOf = (a: Point, b: Point): string =>
    closing && a === places.at(-1) && b === places[0]
      ? closing(a, b)
      : pathBetween(a, b, places, diameter, centre);
  return (
    <>
      <svg className={styles.links} width="100%" height={height} aria-hidden="true">
        {links.map((link) => {
          const [a, b] = [placeOf.get(link.fromId), placeOf.get(link.toId)];
          return (
            a &&
            b && (
              <path
                key={`${link.fromId} ${link.toId}`}
                d={pathOf(a, b)}
                className={classes(
                  styles[link.kind],
                  live && (live.includes(link) ? styles.live : styles.dead),
                )}
              />
            )
          );
        })}
      </svg>
      {views.map(({ id, name, portrait, badge, colour, detail, halo }, i) => (
        <button
          key={id}
          type="button"
          className={classes(styles.member, halo && styles.halo, live && styles.settled)}
          style={{ ...tint(colour), left: places[i]?.x, top: places[i]?.y }}
          aria-pressed={from === undefined ? undefined : from === id}
          onClick={() => onTap(id)}
        >
          <span className={styles.label} data-side={places[i]?.side} style={{ maxWidth: places[i]?.room }}>
            <b>{name} </b>
            <small>{detail} </small>
          </span>
          <MemberAvatar id={id} name={name} portrait={portrait} size={diameter - 6} />
          <span className={styles.badge}>{badge}</span>
        </button>
      ))}
    </>
  );
}

export const Graph = memo(function Graph({ chain, ...props }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const view = ref.current as HTMLDivElement;
    const measure = (): void => {
      setWidth(view.clientWidth);
      setRoom(view.clientHeight);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(view);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => scrollSign(ref.current), []);
  // Nothing is drawn until the width is known, which is still before the first paint.
  const layout = width > 0 ? layoutOf(props.views.length, width, chain) : null;
  const sizes = layout && { '--needs': `${layout.needs}px`, '--size': `${layout.diameter}px` };
  return (
    <div className={styles.frame} style={sizes as CSSProperties}>
      <div ref={ref} className={styles.view}>
        {layout && <Drawing {...props} layout={layout} width={width} room={room} />}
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
