import { expect } from './app';

/** Does a job, and gives the number of touches that the page received meanwhile. */
export async function touches(app, job) {
  await app.page.evaluate(() => sessionStorage.setItem('touches', 0));
  await job();
  return app.page.evaluate(() => Number(sessionStorage.touches));
}

/** Kept in the session, so that the count outlasts a reload. */
export function countTouches() {
  addEventListener(
    'pointerdown',
    ({ isTrusted, pointerType }) => {
      if (isTrusted && pointerType === 'touch') sessionStorage.touches++;
    },
    true,
  );
}

/** Taps the buttons, and expects that to have taken at least one touch and at most `most`. */
export async function within(most, app, ...buttons) {
  const count = await touches(app, () => app.tap(...buttons));
  expect(count, buttons.join(', ')).toBeGreaterThan(0);
  expect(count, buttons.join(', ')).toBeLessThanOrEqual(most);
}
