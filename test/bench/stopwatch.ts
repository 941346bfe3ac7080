import { chromium } from '@playwright/test';
import { drive, SIZES } from '../browser/support/app';
import { launchOptions } from '../browser/support/chromium';

const CPU_THROTTLE = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** Runs in the page. Notes when each input came, and when the frame after each change of the page was painted. */
function installStopwatch(firstScreen) {
  const watch = { until: 'body', input: 0, answered: 0, painted: 0, firstScreen: 0, framesDue: 0 };
  window.watch = watch;
  for (const type of ['click', 'keydown', 'input']) {
    addEventListener(
      type,
      (event) => {
        // A long list clicks its own "Show more".
        if (event.isTrusted || type !== 'click') watch.input ||= event.timeStamp;
      },
      true,
    );
  }
  new MutationObserver((changes) => {
    // The save state's own attribute draws nothing.
    if (changes.every((change) => change.attributeName === 'data-save')) return;
    const { input } = watch;
    const saved = input > 0 && !document.querySelector('[data-save=saving]');
    const shown = !watch.firstScreen && document.querySelector(firstScreen);
    const arrived = document.querySelector(watch.until);
    watch.framesDue++;
    requestAnimationFrame(() => {
      // A message posted from a frame's callback arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        watch.painted = performance.now();
        if (saved && arrived && input === watch.input) watch.answered ||= watch.painted;
        if (shown) watch.firstScreen ||= watch.painted;
        watch.framesDue--;
      };
      port2.postMessage(0);
    });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Runs in the page. An action is over when it is saved and the page has stopped changing. */
async function settled(quiet) {
  const { watch } = window;
  const busy = () =>
    !watch.answered ||
    watch.framesDue > 0 ||
    performance.now() - watch.painted < quiet ||
    document.querySelector('[data-save=saving], progress');
  for (let waited = 0; busy(); waited += quiet) {
    if (waited > 180_000) throw new Error('The page did not change, or never stopped');
    await new Promise((resume) => setTimeout(resume, quiet));
  }
  const alert = document.querySelector('[role=alert]');
  if (alert) throw new Error(`Refused: ${alert.textContent}`);
  return { answered: watch.answered - watch.input, settled: watch.painted - watch.input };
}

/** A browser with its profile on disk, so that a strict write really waits for the disk. */
export const launch = (profile) =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport: SIZES.landscape,
    hasTouch: true,
    colorScheme: 'dark',
  });

/** Opens `url` in a throttled tab, and times it until the selector `firstScreen` has been painted. */
export async function open(context, url, firstScreen, { slowNetwork = false } = {}) {
  const page = await context.newPage();
  await page.addInitScript(installStopwatch, firstScreen);
  const devtools = await context.newCDPSession(page);
  const throttle = (rate = CPU_THROTTLE) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  page.setDefaultTimeout(120_000);
  await throttle();
  if (slowNetwork) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  }
  await page.goto(url, { waitUntil: 'commit' });
  const started = await (
    await page.waitForFunction(() => window.watch?.firstScreen, null, { polling: 500 })
  ).jsonValue();
  return {
    ...drive(page),
    devtools,
    throttle,
    started,
    /** From the input event that `action` causes to the first frame painted once it is saved and `until` is on the page, and to the last. */
    async time(action, { quiet = 150, until = 'body' } = {}) {
      await page.evaluate(
        (until) => Object.assign(window.watch, { until, input: 0, answered: 0, painted: 0 }),
        until,
      );
      await action();
      return page.evaluate(settled, quiet);
    },
    /** Finds the control ahead of the touch, so that no searching runs while the clock does. */
    async aimAt(control) {
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      return () => page.touchscreen.tap(x + width / 2, y + height / 2);
    },
    async timeTap(control, options) {
      return this.time(await this.aimAt(control), options);
    },
  };
}
