import { expect, SIZES } from './app';
import { doubleTap } from './deliberate';
import { isOutOfSight, layoutFaults } from './layout-faults';

export const LONG =
  'Her Serene Excellency Anastasia Wolfeschlegelsteinhausenbergerdorff-Montmorency the Third';

const VIEWS = {
  landscape: SIZES.landscape,
  small: { width: 1024, height: 768 },
  portrait: SIZES.portrait,
  narrow: { width: 768, height: 1024 },
  'narrow-with-bars': { width: 768, height: 954 },
  phone: SIZES.phone,
  short: { width: 390, height: 664 },
  zoomed: { width: SIZES.landscape.width / 2, height: SIZES.landscape.height / 2 },
};

/** More height breaks nothing, and nor does more width in a dialog. What must be in sight is sought in every view. */
const DIALOG_VIEWS = ['small', 'narrow-with-bars', 'short', 'zoomed'];
const PAGE_VIEWS = ['landscape', 'portrait', ...DIALOG_VIEWS];

/** A folder to keep a picture of every stop in. Such a tour also checks both themes at each stop, and not one in turn. */
const { SCREENSHOTS } = process.env;

/** Steppers, the keypad, time buttons, Undo and Redo, and the buttons that count dice or walk along a plot. */
const MEANT_TO_REPEAT =
  /^(Increase|Decrease|Undo|Redo|\d$|Clear$|Backspace|Change sign|\+\d+ (round|min|hour)|Meditate 15|Rest 10|Sleep|\d*d\d+$|(Next|Previous) point)/;

/** Runs in the page. Double-taps every button, stopping each tap short of acting, and names those that got both. */
function buttonsTappedTwice() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  // Away from the last stop's taps, which may have been only a moment ago.
  const clientY = -100 * Math.round(performance.now());
  let clicks = 0;
  const count = (event) => {
    clicks++;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', count, true);
  const twice = [...top.querySelectorAll('button:enabled')].filter((button, i) => {
    clicks = 0;
    const at = { bubbles: true, cancelable: true, detail: 1, clientX: -100 * (i + 1), clientY };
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

async function inspect(app, name, needed) {
  const { page } = app;
  const themes = SCREENSHOTS ? ['light', 'dark'] : [visits++ % 2 ? 'light' : 'dark'];
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    expect.soft(await app.violations(), `${name}, ${colorScheme}`).toEqual([]);
  }
  const faults = [];
  const isDialog = (await page.locator('dialog[open]').count()) > 0;
  for (const view of needed.length > 0 ? Object.keys(VIEWS) : isDialog ? DIALOG_VIEWS : PAGE_VIEWS) {
    await page.setViewportSize(VIEWS[view]);
    await page.evaluate(async () => {
      scrollTo(0, 0);
      // The frame after this one follows every resize observer.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name}-${view}.png` });
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name}, ${view}: ${fault}`));
    // Zoomed in, everything is reached by scrolling.
    for (const locator of view === 'zoomed' ? [] : needed) {
      if (!(await locator.isVisible()) || (await locator.evaluate(isOutOfSight)))
        faults.push(`${name}, ${view}: out of sight: ${locator}`);
    }
  }
  const repeated = (await page.evaluate(buttonsTappedTwice)).filter(
    (button) => !MEANT_TO_REPEAT.test(button),
  );
  expect.soft([...faults, ...repeated.map((button) => `${name}: “${button}” acts twice`)], name).toEqual([]);
}

/**
 * Ends a stop with what a player needs there before a tap: buttons by name, or functions that give locators.
 * Being reachable by scrolling is not enough for these.
 */
export const inSight = (...needs) => ({ needs });

/** Leaves the last stop as Back would. Only a dialog that outlives its page needs a reload. */
async function goTo(page, route) {
  const go = (hash) => page.evaluate((to) => location.assign(to), `#${hash}`);
  const away = page.getByRole('heading', { name: 'There is no such page' });
  await go('/elsewhere');
  await away.waitFor();
  await go(route);
  if (route !== '/nowhere') await away.waitFor({ state: 'detached' });
  if (await page.locator('dialog[open], [role=alert]').count()) await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

/** Each stop is a route, then the buttons or steps that lead on from it. */
export async function tour(app, stops) {
  const { page } = app;
  for (const [name, [route, ...steps]] of Object.entries(stops)) {
    await page.setViewportSize(SIZES.landscape);
    await goTo(page, route);
    const needs = steps.at(-1)?.needs ? steps.pop().needs : [];
    for (const step of steps) {
      await (typeof step === 'function' ? step(app) : tapClumsily(await app.meant(step)));
      await app.saved();
    }
    await expect(page.locator('progress, [aria-busy=true]')).toHaveCount(0);
    const needed = needs.map((need) => (typeof need === 'function' ? need(app) : app.button(need)).first());
    await inspect(app, name, needed);
  }
}
