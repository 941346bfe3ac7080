import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { party, psionist, telepath } from '../party';
import { test } from './support/app';
import { gestaltOf, withSixtyAbilities, withSixtyPowers } from './support/crowded';
import { seed } from './support/seed';
import { LONG, tour } from './support/tour';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const typing = (box, text) => (app) => app.box(box).fill(text);
const exactly = (name) => (app) => app.page.getByRole('button', { name, exact: true }).tap();
const choosing = (name, label) => (app) => app.page.getByRole('combobox', { name }).selectOption({ label });

test('the dialogs of a psionist’s journal and meditation, and the shortcuts', async ({ app, page }) => {
  await seed(page, { characters: [withSixtyPowers('p', LONG)] }, '/characters');
  await tour(app, {
    note: ['/characters/p/journal', 'Write a note', typing('Note', LONG), 'Save note', 'Edit note'],
    'meditation-day': ['/characters/p/meditate', 'Move the day'],
    'dice-rolled': ['/characters/p', 'Dice tray', '3d6', exactly('Roll'), exactly('Roll')],
    shortcuts: ['/settings', 'Shortcuts'],
  });
});

test('the dialogs of a psi in play', async ({ app, page }) => {
  await seed(
    page,
    { characters: [withSixtyAbilities('t', LONG), telepath(LONG, { id: 'rival' })] },
    '/characters',
  );
  const play = '/characters/t';
  await tour(app, {
    'gurps-more': [play, exactly('More')],
    aim: [play, 'Aim at'],
    aimed: [play, 'Aim at', 'Her Serene', typing('Your dice', '9'), 'Activate'],
    'crippling-check': [play, 'TK Grab', typing('Your dice', '18'), 'Activate'],
    'gurps-corrections': [play, 'Correct by hand'],
    'crippled-for': [play, typing('Crippling dice', '17'), 'Roll Will', 'Set time'],
    'gurps-journal': [`${play}/journal`, 'Previous point'],
  });
});

test('the dialogs of a gestalt', async ({ app, page }) => {
  const characters = [telepath(LONG, { id: 't' }), ...party()];
  const gestalts = [gestaltOf(5, 't'), { ...gestaltOf(50, 'dara'), name: LONG }];
  await seed(page, { characters, gestalts }, '/characters');
  const five = '/gestalt?id=gestalt-of-5';
  await tour(app, {
    'gestalt-member': [five, 'Her Serene'],
    'gestalt-members': [five, 'Add member'],
    'gestalt-list': [five, 'Name, delete'],
    'gestalt-drawing': [five, 'Draw links', 'Her Serene'],
    'gestalt-split': [five, typing('Dice for Her Serene', '18'), 'Roll for the rest'],
    'gestalt-of-50': ['/gestalt?id=gestalt-of-50'],
  });
});

test('the dialogs of the roster and the table', async ({ app, page }) => {
  const characters = [...party(), psionist(LONG, { id: 'long' })].map((one) => ({ ...one, groupId: 'g' }));
  const groups = [{ format: FORMAT, id: 'g', name: LONG, rulings: DEFAULT_RULINGS, clock: 0 }];
  await seed(page, { characters, groups }, '/characters');
  await tour(app, {
    'roster-paste': ['/characters', exactly('Paste')],
    summary: ['/table', 'Advance to', exactly('Advance'), 'Summary'],
    casting: ['/table', 'Open Her Serene', 'Clone or move'],
    'group-members': ['/table', choosing('Group', LONG), 'Edit groups'],
    'group-rulings': ['/table', 'Edit groups', 'Rulings'],
    'group-name': ['/table', 'Edit groups', 'Rename or delete'],
    calendar: ['/table', 'Select PCs', '+10 min', 'Advance to'],
    'add-foe': ['/table', 'Start encounter', 'Add foe', 'Another attack'],
    fight: ['/table', 'Open Her Serene'],
    fighter: ['/table', 'More for'],
    'fight-over': ['/table', 'Add foe', 'Add to the fight', 'End encounter'],
  });
});
