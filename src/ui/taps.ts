import type { SyntheticEvent } from 'react';

export const DOUBLE_TAP_MS = 400;
/** Half a target, so that the middle of the next control is always another spot. */
export const FINGER_RADIUS = 22;

const CONTROL =
  'button, a, label, summary, select, [role=button], [type=checkbox], [type=radio], [type=file]';
const PARTS_OF_A_TAP = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

type Tap = { x: number; y: number; at: number; target: Element; repeats: boolean };

function tapOf({ clientX, clientY, timeStamp, target }: MouseEvent): Tap {
  const element = target as Element;
  return {
    x: clientX,
    y: clientY,
    at: timeStamp,
    target: element,
    repeats: !!element.closest('[data-repeats]'),
  };
}

function isSecondTap(first: Tap, next: Tap): boolean {
  if (next.at - first.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(next.x - first.x, next.y - first.y) > FINGER_RADIUS) return false;
  // Two taps on the same text select a word.
  if (next.target === first.target && !next.target.closest(CONTROL)) return false;
  return !(first.repeats && next.repeats);
}

/**
 * Makes a second tap on the same spot do nothing, whatever lies there by then, unless both taps are on controls
 * marked `data-repeats`. It goes by the events' own times, so a busy page judges as an idle one does.
 */
export function ignoreDoubleTaps(): () => void {
  let last: Tap | undefined;
  let ignoring = false;
  const judge = (event: MouseEvent): void => {
    const { type } = event;
    if (type === 'pointerdown') ignoring = !!last && isSecondTap(last, tapOf(event));
    // A click with no count comes from the keyboard or from code.
    if (type === 'click' && event.detail === 0) return;
    if (ignoring) {
      // Cancelling `pointerdown` would hide `mousedown`, which has to be cancelled to keep focus where it is.
      if (type !== 'pointerdown') event.preventDefault();
      event.stopPropagation();
      if (type === 'click') ignoring = false;
    } else if (type === 'click') {
      last = tapOf(event);
    }
  };
  for (const type of PARTS_OF_A_TAP) addEventListener(type, judge, true);
  return () => {
    for (const type of PARTS_OF_A_TAP) removeEventListener(type, judge, true);
  };
}

/**
 * A finger on a button that acts in place leaves the focus alone, as on an iPad. Moving it would restyle and
 * repaint two controls ahead of the save. A box still loses it, since that ends the typing,
 * unless it is marked `data-keeps-focus`.
 */
export function tapWithoutFocus(): void {
  let isTouch = false;
  addEventListener('pointerdown', ({ pointerType }) => {
    isTouch = pointerType === 'touch';
  });
  addEventListener('mousedown', (event) => {
    const actsInPlace = (event.target as Element).closest('[data-repeats], [type=submit]');
    if (isTouch && actsInPlace && document.activeElement?.matches('body, button, [data-keeps-focus]'))
      event.preventDefault();
  });
}

const working = new WeakSet<EventTarget>();

/** While the promise that `handler` returned is pending, its control does nothing. So a slow save is not repeated. */
export function oneAtATime<E extends SyntheticEvent>(handler: (event: E) => unknown): (event: E) => void {
  return (event) => {
    const control = event.currentTarget;
    if (working.has(control)) return event.preventDefault();
    const work = handler(event);
    if (!(work instanceof Promise)) return;
    working.add(control);
    work.finally(() => working.delete(control));
  };
}
