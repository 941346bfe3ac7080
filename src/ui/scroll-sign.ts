import { once } from 'es-toolkit';
import './scroll-sign.css';

/** Less than this is only padding. */
const SLACK = 14;

const boxes = new WeakSet<Element>();

const isBox = (element: Element | null): element is HTMLElement => !!element && boxes.has(element);

const hasMore = (box: HTMLElement): boolean => box.scrollHeight - box.clientHeight - box.scrollTop > SLACK;

/** Measures every box before it marks any, since a mark between two measures would have the page laid out again. */
function update(changed: HTMLElement[]): void {
  const marks = changed
    .filter((box) => hasMore(box) !== (box.dataset.moreBelow === 'true'))
    .map((box) => {
      const { overflowY, paddingBottom, rowGap, display } = getComputedStyle(box);
      const gap = display === 'flex' && rowGap !== 'normal' ? rowGap : '0px';
      // Some boxes scroll only on a wide screen.
      return { box, paddingBottom, gap, isShown: hasMore(box) && overflowY !== 'visible' };
    });
  for (const { box, paddingBottom, gap, isShown } of marks) {
    box.style.setProperty('--padding-below', paddingBottom);
    box.style.setProperty('--gap-above', gap);
    box.dataset.moreBelow = `${isShown}`;
  }
}

/** Sizes are reported after layout, so measuring then forces none. */
const sizes = once(
  () =>
    new ResizeObserver((entries) =>
      update([...new Set(entries.flatMap(({ target }) => [target, target.parentElement]))].filter(isBox)),
    ),
);

/**
 * The `ref` of a block or flex column that scrolls by itself. While more lies below, its lower edge fades and
 * shows an arrow: a tablet draws no scroll bar, and a box that ends between two rows looks whole.
 */
export function scrollSign(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return;
  let watched: Element[] = [];
  const watch = (elements: Element[]): void => {
    for (const element of watched) if (element === box || !isBox(element)) sizes().unobserve(element);
    for (const element of elements) sizes().observe(element);
    watched = elements;
  };
  const watchAll = (): void => watch([box, ...box.children]);
  const onScroll = (): void => update([box]);
  const children = new MutationObserver(watchAll);
  boxes.add(box);
  watchAll();
  children.observe(box, { childList: true });
  box.addEventListener('scroll', onScroll, { passive: true });
  return () => {
    watch([]);
    boxes.delete(box);
    children.disconnect();
    box.removeEventListener('scroll', onScroll);
  };
}
