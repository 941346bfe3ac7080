import { setTimeout as pause } from 'node:timers/promises';
import { DOUBLE_TAP_MS, FINGER_RADIUS } from '~/ui/taps';

/** Runs in the page. For how much longer a tap on `target` would count as the second half of a double tap. */
function msUntilDeliberate(target, { ms, radius, position }) {
  if (!window.lastTap) {
    window.lastTap = { at: -Infinity };
    const note = ({ clientX: x, clientY: y, timeStamp: at, target }) => {
      window.lastTap = { x, y, at, repeats: !!target.closest('[data-repeats]') };
    };
    addEventListener('pointerup', note, true);
  }
  const { x, y, at, repeats } = window.lastTap;
  // An event's time is the real one, even where a test has replaced the page's clock.
  const left = at + ms - new Event('now').timeStamp;
  if (left < 0 || (repeats && target.closest('[data-repeats]'))) return 0;
  const box = target.getBoundingClientRect();
  const spot = { x: box.x + (position?.x ?? box.width / 2), y: box.y + (position?.y ?? box.height / 2) };
  // What must first be scrolled to, or is not ready yet, may end up anywhere.
  const isInPlace = !target.disabled && target.contains(document.elementFromPoint(spot.x, spot.y));
  return isInPlace && Math.hypot(spot.x - x, spot.y - y) > radius + 2 ? 0 : left + 10;
}

export async function waitOutDoubleTap(target, position) {
  const wait = await target.evaluate(msUntilDeliberate, {
    ms: DOUBLE_TAP_MS,
    radius: FINGER_RADIUS,
    position,
  });
  if (wait) await pause(wait);
}

let patched = false;

/** Makes every locator's tap and click a deliberate one. `page.touchscreen` stays as quick as it is told to be. */
export function tapDeliberately(page) {
  if (patched) return;
  patched = true;
  const locator = Object.getPrototypeOf(page.locator('html'));
  for (const name of ['tap', 'click', 'check', 'uncheck', 'setChecked']) {
    const act = locator[name];
    locator[name] = async function (...given) {
      await waitOutDoubleTap(this, given.at(-1)?.position);
      return act.apply(this, given);
    };
  }
}

/** Two touches on the middle of `target`, 150 ms apart by their own times, however busy the machine is. */
export async function doubleTap(target) {
  await target.hover();
  await waitOutDoubleTap(target);
  const { x, y, width, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const after of [0, 0.15]) {
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    if (after) await pause(after * 1000);
    await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]);
    await touch('touchEnd', []);
  }
  await session.detach();
}
