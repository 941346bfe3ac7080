import type { OnProgress } from '~/formats/file/progress';

const PAINT_EVERY_MS = 100;

/** Reports progress and lets the page paint it, ten times a second. A hidden tab's timers crawl, so it never waits. */
export function progressReporter(show: (done: number) => void): OnProgress {
  let last = performance.now();
  return async (done) => {
    if (document.hidden || performance.now() - last < PAINT_EVERY_MS) return;
    show(done);
    await new Promise((resolve) => setTimeout(resolve));
    last = performance.now();
  };
}
