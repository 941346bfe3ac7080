import { party, psionist, straining } from '../party';
import { test } from './support/app';
import { gestaltOf, withSixtyAbilities, withSixtyPowers } from './support/crowded';
import { seed } from './support/seed';
import { inSight, LONG, tour } from './support/tour';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const tab = (name) => (app) => app.page.getByRole('tab', { name }).tap();
const box = (name) => (app) => app.box(name);
/** A critical failure would call for a crippling check, and so change every later stop. */
const rolling = (total) => (app) => app.box('Your dice').fill(`${total}`);
const preview = ({ page }) => page.locator('[aria-live] dl');
const firstPower = ({ page }) => page.getByRole('tabpanel').getByRole('button');
const searching = (text) => (app) => app.page.getByRole('searchbox').fill(text);

test('every page of an empty app', ({ app }) =>
  tour(app, {
    welcome: ['/characters'],
    'new-d20': ['/new'],
    'new-gurps': ['/new', 'GURPS'],
    'table-empty': ['/table'],
    'link-start': ['/table', 'Link tablets'],
    'link-join': ['/table', 'Join a table'],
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
    'd20-at-rest': [play, inSight(firstPower)],
    'd20-play': [
      play,
      'Force Ward',
      'Activate',
      '+10 min',
      'Hurl',
      'Increase Target AC',
      'Activate',
      inSight('Activate'),
    ],
    'd20-rolls': [play, tab('Rolls'), 'Quarterstaff', 'Roll'],
    'd20-damage': [play, 'Damage', '3', '1', inSight('Apply 31', preview)],
    dying: [play, '3', '1', 'Apply 31', '+1 round'],
    effects: [play, 'Undo', 'Undo', 'Effect'],
    'own-effect': [play, 'Adjust Poisoned', 'Add a change'],
    gear: [play, 'Cancel', tab('Gear'), 'Crossbow bolts'],
    distraction: [play, tab('Powers'), 'Hurl', 'Distracted', 'Entangled'],
    circumstances: [play, 'More options', 'Add a foe by name'],
    modifier: [play, '± Modifier'],
    explanation: [play, 'Explain of Threshold'],
    corrections: [play, 'Correct by hand'],
    'more-time': [play, 'More time'],
    share: [play, 'Share'],
    menu: [play, 'More for this character'],
    'passed-out': [play, '+1 hour'],
    meditate: [`${play}/meditate`, 'Undo'],
    timer: [`${play}/meditate`, 'Start timer', 'Pause'],
    'd20-sheet': [`${play}/sheet`],
    journal: [`${play}/journal`],
    'journal-search': [
      `${play}/journal`,
      searching('Force Ward'),
      inSight(({ page }) => page.getByRole('article')),
    ],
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
    'gurps-at-rest': [play, inSight(firstPower)],
    'gurps-play': [play, 'TK Grab', rolling(10), 'Activate'],
    planner: [
      play,
      'TK Grab',
      rolling(10),
      'Activate',
      'Extra effort',
      inSight(box('Level wanted'), 'Power Begets Power ×2'),
    ],
    jam: [play, 'Suggestion', 'Jam'],
    'gurps-damage': [play, 'Damage', '5', 'Cutting', inSight('Apply', preview)],
    armour: [play, 'Change DR'],
    'major-wound': [play, 'Crushing', '7', 'Apply 6'],
    forecast: [play, 'Forecast'],
    'own-part': [play, 'Roll my part'],
    'gurps-sheet': [`${play}/sheet`],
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
    seat: ['/table', 'Open Cato'],
    'seat-d20': ['/table', 'Open Cato', 'Hurl'],
    'seat-gurps': ['/table', 'Open Dara', 'TK Grab'],
    groups: ['/table', 'Groups'],
    'quick-npc': ['/table', 'Quick NPC'],
    bin: ['/characters', 'Delete Ada', 'Bin'],
  });
});
