// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { DEFAULT_RULINGS } from '~/rules/character';
import { telepath } from '../party';
import { openApp, screen } from './app';

async function addGuest(app, name, tkGrab = 0) {
  await app.tap('Add guest');
  await app.fill('Name', name);
  if (tkGrab) {
    await app.tap('Lend TK Grab');
    await app.fill('TK Grab level', `${tkGrab}`);
  }
  await app.tap('Add to the gestalt');
}

/** Ada, with guests who have TK Grab 5 and 4. */
async function trio(ada = telepath('Ada')) {
  const app = await openApp('/gestalt', { characters: [ada] });
  await app.tap('Add member', 'Ada', 'Done');
  await addGuest(app, 'Lifter', 5);
  await addGuest(app, 'Mover', 4);
  return app;
}

async function linkUp(app, Ada = 9, Lifter = 9, Mover = 9) {
  for (const [name, total] of Object.entries({ Ada, Lifter, Mover }))
    await app.fill(`Dice for ${name}`, `${total}`);
  await app.tap('Link up');
}

const lastResult = () => screen.getAllByRole('status').at(-1).textContent;

test('the level is shown before the roll, and the leader uses it, with extra effort too', async () => {
  const app = await trio();
  expect(app.text('region', 'Levels if everyone joins')).toContain('TK Grab 12 to 16');
  await linkUp(app);
  await app.fill('Your dice', '9');
  await app.tap('Activate');
  expect(lastResult()).toContain('TK Grab works at level 16');
  await app.tap('Extra effort', 'Space Opera ×1');
  await app.fill('Effort dice', '5');
  await app.fill('Your dice', '9');
  await app.tap('Activate');
  expect(lastResult()).toContain('TK Grab works at level 17');
  await app.reload('/characters/ada');
  app.expectMeters({ 'Energy Reserve': 0, FP: 10 });
});

test('the title counts those who joined, and a check left until the next try shows how it went', async () => {
  const app = await trio();
  await linkUp(app, 18);
  expect(app.text('heading', 'Gestalt of')).toBe('Gestalt of two');
  await app.tap('Try again');
  await app.fill('Crippling dice', '9');
  await app.tap('Roll Will');
  expect(app.text('group', 'Ada')).toContain('Nothing is crippled');
});

test('the GM’s typed level survives a reload, and goes with Dissolve', async () => {
  const app = await trio(telepath('Ada', { rulings: { ...DEFAULT_RULINGS.gurps, gestaltLevel: 'typed' } }));
  await linkUp(app);
  await app.fill('GM’s level', '30');
  await app.reload();
  expect(app.query('heading', 'TK Grab 30')).not.toBeNull();
  await app.tap('Dissolve');
  await linkUp(app);
  expect(app.box('GM’s level').value).toBe('');
});

test('a guest who leads is told the level, and can use it on their own sheet', async () => {
  const app = await trio();
  await linkUp(app);
  await app.choose('Leader', 'Lifter');
  expect(app.text('main')).toContain('with TK Grab at level 13');
  await app.reload('/characters/ada');
  await app.tap('TK Grab', 'More');
  await app.fill('Level from a gestalt that I lead', '13');
  await app.tap('Done');
  await app.fill('Your dice', '9');
  await app.tap('Activate');
  expect(app.text('status')).toContain('TK Grab works at level 13');
});

test('a deleted member counts as leaving, until that is undone', async () => {
  const app = await trio();
  await linkUp(app);
  await app.reload('/characters/ada');
  await app.tap('More for', 'Delete');
  await app.go('Gestalt');
  expect(app.text('main')).toContain('1 member has been deleted');
  expect(app.text('status')).toContain('Both joined');
  await app.tap('Undo deleting');
  expect(app.text('status')).toContain('All three joined');
});

test('two gestalts are kept apart, named and deleted', async () => {
  const app = await openApp('/gestalt');
  await addGuest(app, 'Lifter');
  await app.tap('Name, delete');
  await app.fill('Name of this gestalt', 'The choir');
  await app.tap('Start another');
  await addGuest(app, 'Seer');
  expect(app.text('main')).not.toContain('Lifter');
  await app.tap('Name, delete', 'Delete this one');
  await app.find('heading', 'The choir');
  await app.tap('Undo deleting', 'Name, delete');
  await app.go('Open Gestalt');
  expect(app.text('main')).toContain('Seer');
});

test('typed dice survive a reload, and are gone once they are used', async () => {
  const app = await trio();
  await app.fill('Dice for Lifter', '18');
  await app.reload();
  expect(app.box('Dice for Lifter').value).toBe('18');
  // A critical of Mover's would be named after Lifter's.
  await app.fill('Dice for Mover', '9');
  await app.tap('Roll for the rest');
  expect(app.text('status')).toContain('Lifter failed critically');
  await app.tap('Try again');
  expect(app.box('Dice for Lifter').value).toBe('');
});

test('a member who is cut off reads so on their own page', async () => {
  const app = await trio();
  await linkUp(app, 9, 18);
  await app.reload('/characters/ada');
  expect(app.text('status')).toContain('Cut off');
  expect(app.text('main')).not.toContain('Linked');
});

test('a gestalt’s Mind Shield shows at its level, until it dissolves', async () => {
  const app = await openApp('/gestalt', { characters: [telepath('Ada')] });
  await app.tap('Add member', 'Ada', 'Done', 'Add guest', 'Lend Mind Shield');
  await app.fill('Mind Shield level', '6');
  await app.tap('Add to the gestalt');
  for (const name of ['Ada', 'Guest']) await app.fill(`Dice for ${name}`, '9');
  await app.tap('Link up', 'Activate');
  await app.reload('/characters/ada');
  expect(app.text('button', 'Mind Shield')).toContain('Level 7');
  await app.reload('/gestalt');
  await app.tap('Dissolve');
  await app.reload('/characters/ada');
  expect(app.text('button', 'Mind Shield')).toContain('Level 4');
});
