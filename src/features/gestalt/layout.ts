export type Point = { x: number; y: number };

/** Where a member's circle goes, and on which side of it their name has `room` pixels. */
type Place = Point & { side: 'above' | 'below' | 'left' | 'right'; room: number };

export type Layout = {
  /** The least height that it reads well in. */
  needs: number;
  diameter: number;
  places: (height: number) => Place[];
  /** The way from the last member back to the first, where it would otherwise cross the whole crowd. */
  closing?: (last: Point, first: Point) => string;
};

const NARROW = 520;
const MOST_IN_RING = 12;
/** The room for a name beside a circle, and for its two lines above or below one. */
const BESIDE = 124;
const UNDER = 48;

const each = (count: number, place: (i: number) => Place): Place[] =>
  Array.from({ length: count }, (_, i) => place(i));

/** Clockwise from the bottom left, so that a line's gap is at the bottom. */
function ring(count: number, width: number): Layout {
  const diameter = count > 6 ? 60 : 76;
  const rx = Math.min(width / 2 - BESIDE - diameter / 2, 90 + 30 * count);
  return {
    needs: count > 6 ? 440 : 340,
    diameter,
    places(height) {
      const ry = Math.min(height / 2 - UNDER - diameter / 2, rx);
      return each(count, (i) => {
        const angle = Math.PI / 2 + (Math.PI * (2 * i + 1)) / count;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const at = { x: width / 2 + rx * cos, y: height / 2 + ry * sin };
        if (Math.abs(cos) < 0.4)
          return {
            ...at,
            side: sin < 0 ? 'above' : 'below',
            room: count > 8 ? rx / 2 : count > 5 ? rx : 2 * rx,
          };
        return {
          ...at,
          side: cos < 0 ? 'left' : 'right',
          room: width / 2 - rx * Math.abs(cos) - diameter / 2 - 8,
        };
      });
    },
  };
}

/** Rows that turn back at each end. A single row zigzags, which leaves its names more room. */
function rows(count: number, width: number): Layout {
  const crowd = count > MOST_IN_RING;
  const diameter = crowd ? 52 : count > 6 ? 60 : 76;
  const lines = Math.ceil(count / Math.floor(width / (crowd ? 112 : 125)));
  const across = Math.ceil(count / lines);
  const cell = Math.min(width / across, 220);
  const needs = lines === 1 ? 340 : lines * (diameter + UNDER + 12);
  return {
    needs,
    diameter,
    closing: (last, first) => `M${last.x} ${last.y}v${diameter / 2 + UNDER + 2}H4V${first.y}H${first.x}`,
    places: (height) =>
      each(count, (i) => {
        const line = Math.floor(i / across);
        const column = line % 2 ? across - 1 - (i % across) : i % across;
        const x = width / 2 + (column - (across - 1) / 2) * cell;
        if (lines > 1)
          return { x, y: ((line + 0.5) * height) / lines - UNDER / 2, side: 'below', room: cell - 6 };
        const rise = count > 2 ? (i % 2 ? -60 : 60) : 0;
        const room = Math.min(count > 2 ? 2 * cell : cell, 2 * x, 2 * (width - x)) - 6;
        return { x, y: height / 2 + rise, side: rise < 0 ? 'above' : 'below', room };
      }),
  };
}

/** For a phone: up the left and down the right, with names outside. */
function columns(count: number, width: number): Layout {
  const [diameter, step, apart] = [56, 92, 42];
  const lines = Math.ceil(count / 2);
  return {
    needs: Math.max(lines * step, 160),
    diameter,
    places: (height) =>
      each(count, (i) => {
        const left = i < lines;
        const line = left ? lines - 1 - i : i - lines + (count % 2) / 2;
        return {
          x: width / 2 + (left ? -apart : apart),
          y: height / 2 + (line - (lines - 1) / 2) * Math.min(height / lines, 1.8 * step),
          side: left ? 'left' : 'right',
          room: width / 2 - apart - diameter / 2 - 8,
        };
      }),
  };
}

/** `chain` says that every link is between neighbours in the list. */
export function layoutOf(count: number, width: number, chain: boolean): Layout {
  if (width < NARROW) return columns(count, width);
  return chain || count > MOST_IN_RING ? rows(count, width) : ring(count, width);
}

/** An SVG path between two members. It bows where going straight would seem to link a third. */
export function pathBetween(
  from: Point,
  to: Point,
  all: readonly Point[],
  diameter: number,
  centre: Point,
): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const along = ({ x, y }: Point): number => ((x - from.x) * dx + (y - from.y) * dy) / length;
  const aside = ({ x, y }: Point): number => ((y - from.y) * dx - (x - from.x) * dy) / length;
  const blocked = all.some(
    (other) =>
      other !== from &&
      other !== to &&
      Math.abs(aside(other)) < diameter / 2 &&
      along(other) > 0 &&
      along(other) < length,
  );
  const bow = blocked ? (Math.sign(aside(centre)) || 1) * diameter * 1.6 : 0;
  const [x, y] = [(from.x + to.x) / 2 - (bow * dy) / length, (from.y + to.y) / 2 + (bow * dx) / length];
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}
