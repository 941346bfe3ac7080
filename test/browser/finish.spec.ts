import { party, psionist, straining } from '../party';
import { expect, SIZES, test } from './support/app';
import { gestaltOf, withSixtyAbilities, withSixtyPowers } from './support/crowded';
import { seed } from './support/seed';

const LONG = 'Her Serene Excellency Anastasia Wolfeschlegelsteinhausenbergerdorff-Montmorency the Third';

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
  return [
    ...small.map((it) => `small: ${describe(it)}`),
    ...sideways.map((it) => `sideways: ${describe(it)}`),
  ];
}

/** Each stop is a route, then the buttons that lead on from it. Set SCREENSHOTS to a folder to keep pictures. */
async function tour(app, stops) {
  const { page } = app;
  for (const [name, [route, ...taps]] of Object.entries(stops)) {
    await page.setViewportSize(SIZES.landscape);
    await page.goto(page.url().replace(/#.*/, `#${route}`));
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const tap of taps) {
      await app.button(tap).first().tap();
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
      expect.soft(await page.evaluate(faults), `${name}, ${view}`).toEqual([]);
      if (size.width > SIZES.phone.width * 2)
        expect.soft(await app.violations(), `${name}, ${view}`).toEqual([]);
    }
  }
}

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

test('every page of an empty app', ({ app }) =>
  tour(app, {
    welcome: ['/characters'],
    'new-d20': ['/new'],
    'new-gurps': ['/new', 'GURPS'],
    'table-empty': ['/table'],
    'gestalt-empty': ['/gestalt'],
    library: ['/library'],
    paste: ['/library', 'Paste powers'],
    settings: ['/settings'],
    rules: ['/rules'],
    about: ['/about'],
    dice: ['/about', 'Dice tray'],
    'no-page': ['/nowhere'],
    'no-character': ['/characters/nobody'],
  }));

test('every page of a psionist with a long name and 60 powers', async ({ app, page }) => {
  await seed(page, { characters: [withSixtyPowers('p', LONG)] }, '/characters');
  const play = '/characters/p';
  await tour(app, {
    'd20-play': [play, 'Force Ward', 'Activate', '+10 min', 'Hurl', 'Increase Target AC', 'Activate'],
    distraction: [play, 'Distracted', 'Damage'],
    circumstances: [play, 'More options', 'Add a foe'],
    modifier: [play, '± Modifier'],
    explanation: [play, 'Explain of Threshold'],
    corrections: [play, '0 subdual'],
    'more-time': [play, 'More time'],
    share: [play, 'Share'],
    menu: [play, 'More for this character'],
    'passed-out': [play, '+1 hour'],
    meditate: [`${play}/meditate`, 'Undo'],
    timer: [`${play}/meditate`, 'Start timer', 'Pause'],
    'd20-sheet': [`${play}/sheet`],
    'power-editor': [`${play}/sheet`, 'Edit Hurl'],
    starters: [`${play}/sheet`, 'Starter powers'],
    journal: [`${play}/journal`],
    'journal-export': [`${play}/journal`, 'Copy or export'],
    'd20-print': [`${play}/print`],
    restore: [`${play}/restore`],
  });
});

test('every page of a psi with a long name and 60 abilities', async ({ app, page }) => {
  await seed(
    page,
    { characters: [withSixtyAbilities('t', LONG)], gestalts: [gestaltOf(12, 't')] },
    '/characters',
  );
  const play = '/characters/t';
  await tour(app, {
    'gurps-play': [play, 'TK Grab', 'Activate'],
    planner: [play, 'TK Grab', 'Extra effort'],
    jam: [play, 'Suggestion', 'Jam'],
    'own-part': [play, 'Roll my part'],
    'gurps-sheet': [`${play}/sheet`],
    'ability-editor': [`${play}/sheet`, 'Edit Suggestion 3'],
    'skill-editor': [`${play}/sheet`, 'Edit Suggestion skill'],
    'gurps-print': [`${play}/print`],
    gestalt: ['/gestalt'],
    guest: ['/gestalt', 'Add guest'],
    'gestalt-linked': ['/gestalt', 'Roll for all'],
  });
});

test('every page of a full table', async ({ app, page }) => {
  await seed(
    page,
    { characters: [...party().slice(0, 13), psionist(LONG, { id: 'long' }), straining('Fen')] },
    '/characters',
  );
  await tour(app, {
    roster: ['/characters'],
    table: ['/table', '+1 hour'],
    'seat-d20': ['/table', 'Open Cato', 'Hurl'],
    'seat-gurps': ['/table', 'Open Dara', 'TK Grab'],
    groups: ['/table', 'Groups'],
    'quick-npc': ['/table', 'Quick NPC'],
    bin: ['/characters', 'Delete Ada', 'Bin'],
  });
});
