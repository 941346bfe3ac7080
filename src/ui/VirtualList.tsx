import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  observeWindowOffset,
  observeWindowRect,
  useVirtualizer,
  type VirtualizerOptions,
  windowScroll,
} from '@tanstack/react-virtual';
import {
  type CSSProperties,
  Fragment,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';

type Props<T> = {
  items: readonly T[];
  keyOf: (item: T, index: number) => string | number;
  /** A first guess in pixels. Rows are measured as they are drawn. */
  rowHeight: number;
  /** Makes it a grid, of as many equal columns of at least this width as fit. */
  columnWidth?: number;
  gap?: number;
  /** A list up to this long is wholly in the page, where the browser's Find and screen readers reach all of it. */
  wholeUpTo?: number;
  /** The index of an item to bring into view, whenever it changes. */
  reveal?: number;
  /** Called with the items that are drawn, from `start` up to but not including `end`, to load them or to load more. */
  onDrawn?: (start: number, end: number) => void;
  className?: string;
  /** Draws an item as one element. */
  children: (item: T, index: number) => ReactNode;
};

/** The browser's own Print takes only what is drawn. More rows than this would hold it up for seconds. */
const MOST_PRINTED = 2_000;

const usePrinting = create(() => false);
globalThis.addEventListener?.('beforeprint', () => flushSync(() => usePrinting.setState(true)));
globalThis.addEventListener?.('afterprint', () => usePrinting.setState(false));

/** A list or grid that draws only the rows near the screen. It scrolls with the page, or with the box around it. */
export function VirtualList<T>(props: Props<T>): ReactElement {
  const { length } = props.items;
  const isWhole = usePrinting((printing) => length <= (printing ? MOST_PRINTED : (props.wholeUpTo ?? 50)));
  return isWhole ? <ShortList {...props} /> : <LongList {...props} />;
}

const grid = (gridTemplateColumns: string, gap: number): CSSProperties => ({
  display: 'grid',
  gridTemplateColumns,
  gap,
});

function drawItems<T>({ items, keyOf, children }: Props<T>, start: number, end: number): ReactNode {
  return items
    .slice(start, end)
    .map((item, i) => <Fragment key={keyOf(item, start + i)}>{children(item, start + i)}</Fragment>);
}

function useReportDrawn<T>({ items, onDrawn }: Props<T>, start: number, end: number): void {
  const report = useEffectEvent(() => onDrawn?.(start, end));
  // biome-ignore lint/correctness/useExhaustiveDependencies: other items in the same places are news too.
  useEffect(() => void report(), [items, start, end]);
}

function ShortList<T>(props: Props<T>): ReactElement {
  const { items, columnWidth, gap = 0, reveal, className } = props;
  const ref = useRef<HTMLDivElement>(null);
  useReportDrawn(props, 0, items.length);
  useEffect(() => {
    if (reveal !== undefined) ref.current?.children[reveal]?.scrollIntoView({ block: 'nearest' });
  }, [reveal]);
  const columns = columnWidth
    ? `repeat(auto-fill, minmax(min(${columnWidth}px, 100%), 1fr))`
    : 'minmax(0, 1fr)';
  return (
    <div ref={ref} className={className} style={{ ...grid(columns, gap), alignContent: 'start' }}>
      {drawItems(props, 0, items.length)}
    </div>
  );
}

/** `scroller` is null when the page itself scrolls, and `top` is where the list starts within it. */
type Place = { scroller: Element | null; top: number; width: number };

function placeOf(list: HTMLElement): Place {
  let scroller = list.parentElement;
  while (scroller && !/auto|scroll/.test(getComputedStyle(scroller).overflowY))
    scroller = scroller.parentElement;
  const origin = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : -scrollY;
  return { scroller, top: Math.round(list.getBoundingClientRect().top - origin), width: list.offsetWidth };
}

function usePlace(ref: RefObject<HTMLElement | null>): Place | undefined {
  const [place, setPlace] = useState<Place>();
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list?.parentElement) return;
    const measure = (): void => {
      const now = placeOf(list);
      setPlace((was) =>
        was?.scroller === now.scroller && was.top === now.top && was.width === now.width ? was : now,
      );
    };
    measure();
    // The parent changes size when something above the list does.
    const observer = new ResizeObserver(measure);
    observer.observe(list.parentElement);
    return () => observer.disconnect();
  }, [ref]);
  return place;
}

type Scrolling = Pick<
  VirtualizerOptions<Element, Element>,
  'observeElementRect' | 'observeElementOffset' | 'scrollToFn'
>;

const IN_A_BOX: Scrolling = { observeElementRect, observeElementOffset, scrollToFn: elementScroll };
// What `useWindowVirtualizer` passes. One hook has to serve both, as a box may scroll only on a wide screen.
const IN_THE_PAGE = {
  observeElementRect: observeWindowRect,
  observeElementOffset: observeWindowOffset,
  scrollToFn: windowScroll,
} as unknown as Scrolling;

function LongList<T>(props: Props<T>): ReactElement {
  const { items, keyOf, rowHeight, columnWidth, gap = 0, reveal, className } = props;
  const ref = useRef<HTMLDivElement>(null);
  const place = usePlace(ref);
  const columns =
    columnWidth && place ? Math.max(1, Math.floor((place.width + gap) / (columnWidth + gap))) : 1;
  const virtualizer = useVirtualizer({
    ...(place?.scroller ? IN_A_BOX : IN_THE_PAGE),
    enabled: place !== undefined,
    getScrollElement: () => place?.scroller ?? (window as unknown as Element),
    initialOffset: () => place?.scroller?.scrollTop ?? scrollY,
    scrollMargin: place?.top,
    count: Math.ceil(items.length / columns),
    // A grid's rows are known by their place, so that one card leaving does not draw all the others afresh.
    // biome-ignore lint/correctness/useExhaustiveDependencies: a new function has every row placed again.
    getItemKey: useCallback(
      (row: number) => (columns > 1 ? row : keyOf(items[row] as T, row)),
      [items, columns],
    ),
    estimateSize: () => rowHeight,
    overscan: Math.ceil(150 / rowHeight),
    gap,
  });
  const rows = virtualizer.getVirtualItems();
  const [first, last] = [rows[0], rows.at(-1)];
  useReportDrawn(
    props,
    (first?.index ?? 0) * columns,
    Math.min(items.length, ((last?.index ?? -1) + 1) * columns),
  );
  const revealedRow = place && reveal !== undefined && reveal >= 0 ? Math.floor(reveal / columns) : undefined;
  useEffect(() => {
    if (revealedRow !== undefined) virtualizer.scrollToIndex(revealedRow, { align: 'center' });
  }, [revealedRow, virtualizer]);
  const style: CSSProperties = {
    ...grid('minmax(0, 1fr)', gap),
    alignContent: 'start',
    flex: 'none',
    height: place ? virtualizer.getTotalSize() : (items.length * rowHeight) / columns,
    paddingTop: first && place ? first.start - place.top : 0,
    overflowAnchor: 'none',
  };
  return (
    <div ref={ref} className={className} style={style}>
      {rows.map(({ key, index }) => (
        <div
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          style={grid(`repeat(${columns}, minmax(0, 1fr))`, gap)}
        >
          {drawItems(props, index * columns, (index + 1) * columns)}
        </div>
      ))}
    </div>
  );
}
