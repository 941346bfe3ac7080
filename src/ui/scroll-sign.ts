import './scroll-sign.css';

/** Less than this is only padding. */
const SLACK = 14;

/**
 * The `ref` of a block or flex column that scrolls by itself. While more lies below, its lower edge fades and
 * shows an arrow: a tablet draws no scroll bar, and a box that ends between two rows looks whole.
 */
export function scrollSign(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return;
  const update = (): void => {
    const hasMore = box.scrollHeight - box.clientHeight - box.scrollTop > SLACK;
    if (hasMore === box.hasAttribute('data-more-below')) return;
    const { overflowY, paddingBottom } = getComputedStyle(box);
    box.style.setProperty('--padding-below', paddingBottom);
    // Some boxes scroll only on a wide screen.
    box.toggleAttribute('data-more-below', hasMore && overflowY !== 'visible');
  };
  // Sizes are reported after layout, so measuring then forces none.
  const sizes = new ResizeObserver(update);
  const watch = (): void => {
    sizes.disconnect();
    for (const element of [box, ...box.children]) sizes.observe(element);
  };
  const children = new MutationObserver(watch);
  watch();
  children.observe(box, { childList: true });
  box.addEventListener('scroll', update, { passive: true });
  return () => {
    sizes.disconnect();
    children.disconnect();
    box.removeEventListener('scroll', update);
  };
}
