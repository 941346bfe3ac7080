import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { drive, SIZES } from '../browser/support/app';
import { launchOptions } from '../browser/support/chromium';
import { waitOutDoubleTap } from '../browser/support/deliberate';

const CPU_THROTTLE = 4;
/** Straight after the driver has aimed, Chromium holds its touch back for a frame, which no finger meets. */
const IDLE_MS = 120;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Set REPEATS to 1 to see that everything runs, or higher for steadier figures. */
export const repeats = (usual) => Number(process.env.REPEATS ?? usual);

export const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** Runs in the page. Notes when each input came, and when the frame after each change of the page was painted. */
function installStopwatch(until) {
  const watch = { until, input: 0, painted: 0, framesDue: 0 };
  window.watch = watch;
  for (const type of ['click', 'keydown', 'input']) {
    addEventListener(type, (event) => Object.assign(watch, { input: watch.input || event.timeStamp }), true);
  }
  // The save state follows storage and the service worker, and is no part of an answer.
  const isSaveState = ({ target }) =>
    (target instanceof Element ? target : target.parentElement)?.closest('[data-save]');
  // A message posted from a frame's callback arrives once that frame has been laid out and painted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    watch.painted = performance.now();
    watch.framesDue--;
  };
  function noteFrame(changes, inItsFrame) {
    if (changes.every(isSaveState)) return;
    watch.framesDue++;
    inItsFrame(() => port2.postMessage(0));
  }
  const page = new MutationObserver((changes) => noteFrame(changes, requestAnimationFrame));
  page.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  // A resize observer runs just before its frame is painted, so what it changes is in that frame and not the next.
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super((...given) => {
        callback(...given);
        noteFrame(page.takeRecords(), (now) => now());
      });
    }
  };
}

/** Runs in the page. Gives the time to the last frame that changed, once all is saved and the page has been still for `quiet` ms. */
async function lastFrame(quiet) {
  const { watch } = window;
  const isBusy = () =>
    watch.painted <= watch.input ||
    watch.framesDue > 0 ||
    performance.now() - watch.painted < quiet ||
    !document.querySelector(watch.until) ||
    document.querySelector('[data-save=saving], progress');
  for (let waited = 0; isBusy(); waited += 100) {
    if (waited > 90_000) throw new Error('The page did not change, or never stopped');
    await new Promise((resume) => setTimeout(resume, 100));
  }
  const alert = document.querySelector('[role=alert]');
  if (alert) throw new Error(`Refused: ${alert.textContent}`);
  return watch.painted - watch.input;
}

/** Runs in the page. What an earlier benchmark picked or typed would otherwise come back. */
function forgetChoices() {
  for (const key of Object.keys(localStorage))
    if (key.startsWith('mindkeep.kept.')) localStorage.removeItem(key);
}

/** A browser with its profile on disk, so that a strict write really waits for the disk. */
export const launch = (profile) =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport: SIZES.landscape,
    hasTouch: true,
    colorScheme: 'dark',
  });

/** Opens `url` in a throttled tab, and times it until the selector `firstScreen` is on a page that has stopped changing. */
export async function open(context, url, firstScreen, { slowNetwork = false, afresh = false } = {}) {
  const page = await context.newPage();
  if (afresh) await page.addInitScript(forgetChoices);
  await page.addInitScript(installStopwatch, firstScreen);
  const devtools = await context.newCDPSession(page);
  const throttle = (rate = CPU_THROTTLE) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  page.setDefaultTimeout(60_000);
  await throttle();
  if (slowNetwork) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  }
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.watch?.painted, null, { polling: 300 });
  const started = await page.evaluate(lastFrame, 300);
  return {
    ...drive(page),
    devtools,
    throttle,
    started,
    /** From the input event that `action` causes to the last frame that changes. `until` must be on the page by then. */
    async time(action, { quiet = 150, until = 'body' } = {}) {
      await page.evaluate((until) => Object.assign(window.watch, { until, input: 0, painted: 0 }), until);
      // The page starts to wait beforehand, so that the driver has no work in it while the clock runs.
      const [ms] = await Promise.all([page.evaluate(lastFrame, quiet), pause(IDLE_MS).then(action)]);
      return ms;
    },
    /** Finds the control ahead of the touch, so that no searching runs while the clock does. */
    async aimAt(control) {
      await control.scrollIntoViewIfNeeded();
      await waitOutDoubleTap(control);
      const { x, y, width, height } = await control.boundingBox();
      return () => page.touchscreen.tap(x + width / 2, y + height / 2);
    },
    async timeTap(control, options) {
      return this.time(await this.aimAt(control), options);
    },
  };
}
