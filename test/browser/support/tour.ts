import { expect, SIZES } from './app';

export const LONG =
  'Her Serene Excellency Anastasia Wolfeschlegelsteinhausenbergerdorff-Montmorency the Third';

const VIEWS = [
  ['landscape', SIZES.landscape, 'dark'],
  ['portrait', SIZES.portrait, 'light'],
  ['phone', SIZES.phone, 'dark'],
  ['zoomed', { width: SIZES.landscape.width / 2, height: SIZES.landscape.height / 2 }, 'light'],
];

/** Runs in the page. A link within a sentence is exempt from the target size, as in WCAG. */
function faults() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const describe = (element) => element.outerHTML.slice(0, 140);
  const small = [...top.querySelectorAll('a, button, input, select, textarea, summary')].filter((control) => {
    const target = control.matches('[type=checkbox], [type=file]')
      ? (control.closest('label') ?? control)
      : control;
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5 && getComputedStyle(target).display !== 'inline';
  });
  const sideways = [top, ...top.querySelectorAll('*')].filter(
    (box) =>
      box.scrollWidth > box.clientWidth + 1 &&
      !box.matches('input, textarea') &&
      (box === top || /auto|scroll/.test(getComputedStyle(box).overflowX)),
  );
  const moving = [...top.querySelectorAll('*')].filter((element) => {
    const { animationName, transitionDuration } = getComputedStyle(element);
    return animationName !== 'none' || transitionDuration !== '0s';
  });
  return [
    ...moving.map((it) => `moves despite reduced motion: ${describe(it)}`),
    ...small.map((it) => `small: ${describe(it)}`),
    ...sideways.map((it) => `sideways: ${describe(it)}`),
  ];
}

/** Each stop is a route, then the buttons or steps that lead on from it. Set SCREENSHOTS to a folder to keep pictures. */
export async function tour(app, stops) {
  const { page } = app;
  for (const [name, [route, ...taps]] of Object.entries(stops)) {
    await page.setViewportSize(SIZES.landscape);
    await page.goto(page.url().replace(/#.*|$/, `#${route}`));
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const tap of taps) {
      await (typeof tap === 'function' ? tap(app) : app.button(tap).first().tap());
      await app.saved();
    }
    await page.waitForLoadState('networkidle');
    await expect(page.locator('progress')).toHaveCount(0);
    for (const [view, size, colorScheme] of VIEWS) {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await page.evaluate(() => scrollTo(0, 0));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${view}.png` });
      for (const dialog of await page.locator('dialog[open]').all()) await expect(dialog).toBeVisible();
      expect.soft(await page.evaluate(faults), `${name}, ${view}`).toEqual([]);
      if (size.width > SIZES.phone.width * 2)
        expect.soft(await app.violations(), `${name}, ${view}`).toEqual([]);
    }
  }
}
