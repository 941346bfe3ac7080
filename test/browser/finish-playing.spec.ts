import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { party, psionist, telepath } from '../party';
import { test } from './support/app';
import { gestaltOf } from './support/crowded';
import { seed } from './support/seed';
import { inSight, LONG, tour } from './support/tour';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const typing = (box, text) => (app) => app.box(box).fill(text);
const exactly = (name) => (app) => app.page.getByRole('button', { name, exact: true }).tap();
const tab = (name) => (app) => app.page.getByRole('tab', { name }).tap();
const rollButton = (app) => app.page.getByRole('button', { name: 'Roll', exact: true });
const choosing = (name, label) => (app) => app.page.getByRole('combobox', { name }).selectOption({ label });

test('the dialogs of a psionist’s journal and meditation, and the shortcuts', async ({ app, page }) => {
  await seed(page, { characters: [psionist(LONG, { id: 'p' })] }, '/characters');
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
    { characters: [telepath(LONG, { id: 't' }), telepath(LONG, { id: 'rival' })] },
    '/characters',
  );
  const play = '/characters/t';
  await tour(app, {
    'gurps-more': [play, exactly('More')],
    untrained: [play, tab('Rolls'), 'Untrained skill'],
    effort: [
      play,
      tab('Powers'),
      'TK Grab',
      'Extra effort',
      'Power Begets Power ×2',
      inSight('Stop', (app) => app.box('Effort dice')),
    ],
    aim: [play, 'Stop', 'Suggestion', 'Aim at'],
    aimed: [play, 'Aim at', 'Her Serene', typing('Your dice', '9'), 'Activate'],
    'crippling-check': [play, 'TK Grab', typing('Effort dice', '6'), typing('Your dice', '18'), 'Activate'],
    'gurps-corrections': [play, 'Correct by hand'],
    'crippled-for': [play, typing('Crippling dice', '17'), 'Roll Will', 'Set time'],
    'gurps-journal': [`${play}/journal`, 'Previous point'],
  });
});

test('a result with several targets, and a full attack', async ({ app, page }) => {
  const attacker = psionist(LONG, { id: 'p' });
  attacker.sheet.attacks = attacker.sheet.attacks.map((attack) => ({ ...attack, bonus: 30, further: [25] }));
  const targets = ['Ada', 'Bryn', 'Cato', 'Dara'].map((name) => psionist(name));
  await seed(page, { characters: [attacker, ...targets] }, '/characters');
  const play = '/characters/p';
  const line = (name) => (app) => app.page.getByRole('listitem').filter({ hasText: name });
  // A 1 misses whatever the bonus, and with no hit there is no Apply.
  const firstHits = async () => {
    await page.getByText('Real dice').tap();
    await app.box('Dice for').first().fill('10');
    await page.getByText('Real dice').tap();
  };
  await tour(app, {
    'apply-to-four': [
      play,
      'Daze',
      'Aim at',
      'All PCs',
      'Activate',
      inSight(line('Ada'), line('Dara'), 'Apply'),
    ],
    'change-what-lands': [play, 'Change what lands on Ada'],
    'full-attack': [play, tab('Rolls'), 'Full attack', 'Aim at', 'All PCs', inSight(rollButton)],
    'full-attack-rolled': [play, firstHits, exactly('Roll'), inSight('Apply')],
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
    'prepared-empty': ['/table', 'Prepared'],
    'prepared-edit': [
      '/table',
      'Prepared',
      typing('New encounter', LONG.slice(0, 60)),
      exactly('Prepare'),
      'Add foe',
      'Add to the encounter',
    ],
    'prepared-list': ['/table', 'Prepared', 'Done'],
    'add-foe': ['/table', 'Start encounter', 'Add foe', 'Another attack'],
    fight: ['/table', 'Open Her Serene'],
    fighter: ['/table', 'More for'],
    'bring-in': ['/table', 'More for', 'Leave the fight', 'Bring in'],
    'fight-over': ['/table', 'Add foe', 'Add to the fight', 'End encounter'],
  });
});
