import { expect, SIZES } from './app';
import { doubleTap } from './deliberate';
import { layoutFaults } from './layout-faults';

export const LONG =
  'Her Serene Excellency Anastasia Wolfeschlegelsteinhausenbergerdorff-Montmorency the Third';

const VIEWS = {
  landscape: SIZES.landscape,
  small: { width: 1024, height: 768 },
  portrait: SIZES.portrait,
  phone: SIZES.phone,
  short: { width: 390, height: 664 },
  zoomed: { width: SIZES.landscape.width / 2, height: SIZES.landscape.height / 2 },
};

/** A folder to keep a picture of every stop in. Such a tour also checks both themes at each stop, and not one in turn. */
const { SCREENSHOTS } = process.env;

/** Steppers, the keypad, time buttons, Undo and Redo, and the buttons that count dice or walk along a plot. */
const MEANT_TO_REPEAT =
  /^(Increase|Decrease|Undo|Redo|\d$|Clear$|Backspace|Change sign|\+\d+ (round|min|hour)|Meditate 15|Rest 10|Sleep|\d*d\d+$|(Next|Previous) point)/;

/** Runs in the page. Double-taps every button, stopping each tap short of acting, and names those that got both. */
function buttonsTappedTwice() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  let clicks = 0;
  const count = (event) => {
    clicks++;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', count, true);
  const twice = [...top.querySelectorAll('button:enabled')].filter((button, i) => {
    clicks = 0;
    const at = { bubbles: true, cancelable: true, detail: 1, clientX: -100 * (i + 1) };
    for (const type of ['pointerdown', 'click', 'pointerdown', 'click'])
      button.dispatchEvent(new PointerEvent(type, at));
    return clicks !== 1;
  });
  document.removeEventListener('click', count, true);
  return twice.map((button) => (button.ariaLabel ?? button.textContent).trim());
}

/** The way to each stop is double-tapped for real, so a second tap that did anything would lead elsewhere. */
async function tapClumsily(button) {
  await expect(button).toBeEnabled();
  await ((await button.getAttribute('data-repeats')) ? button.tap() : doubleTap(button));
}

let visits = 0;

async function inspect(app, name) {
  const { page } = app;
  const themes = SCREENSHOTS ? ['light', 'dark'] : [visits++ % 2 ? 'light' : 'dark'];
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    expect.soft(await app.violations(), `${name}, ${colorScheme}`).toEqual([]);
  }
  const faults = [];
  for (const [view, size] of Object.entries(VIEWS)) {
    await page.setViewportSize(size);
    await page.evaluate(async () => {
      scrollTo(0, 0);
      // The frame after this one follows every resize observer.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name}-${view}.png` });
    for (const dialog of await page.locator('dialog[open]').all()) await expect(dialog).toBeVisible();
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name}, ${view}: ${fault}`));
  }
  const repeated = (await page.evaluate(buttonsTappedTwice)).filter(
    (button) => !MEANT_TO_REPEAT.test(button),
  );
  expect.soft([...faults, ...repeated.map((button) => `${name}: “${button}” acts twice`)], name).toEqual([]);
}

/** Each stop is a route, then the buttons or steps that lead on from it. */
export async function tour(app, stops) {
  const { page } = app;
  for (const [name, [route, ...taps]] of Object.entries(stops)) {
    await page.setViewportSize(SIZES.landscape);
    await page.goto(page.url().replace(/#.*|$/, `#${route}`));
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const tap of taps) {
      await (typeof tap === 'function' ? tap(app) : tapClumsily(app.button(tap).first()));
      await app.saved();
    }
    await expect(page.locator('progress, [aria-busy=true]')).toHaveCount(0);
    await inspect(app, name);
  }
}
