// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { psionist } from '../party';
import { openApp } from './app';

test('a start reopens the last character, unless it is in the bin', async () => {
  const app = await openApp();
  expect(app.query('button', 'Back up')).toBeNull();
  await app.tap('Try Sample Psionist d20');
  await app.find('heading', 'Sample Psionist');
  const play = app.path();
  await app.reload('/');
  expect(app.path()).toBe(play);
  await app.go('Characters');
  await app.tap('Delete Sample Psionist');
  await app.reload('/');
  expect(app.path()).toBe('/characters');
});

test('keys pass time, undo and redo, but not while typing or once turned off', async () => {
  const app = await openApp('/characters/ada', { characters: [psionist('Ada')] });
  const drainAfter = async (keys) => {
    await app.user.keyboard(keys);
    await app.settle();
    return app.meter('Drain');
  };
  await app.tap('Force Ward', 'Activate');
  expect(await drainAfter('t')).toBe(3);
  expect(await drainAfter('{Control>}z{/Control}')).toBe(2);
  expect(await drainAfter('{Control>}y{/Control}')).toBe(3);
  await app.tap('Hurl');
  await app.user.click(app.box('Your dice'));
  expect(await drainAfter('t')).toBe(3);
  await app.user.click(document.body);
  await app.user.keyboard('?');
  await app.press('checkbox', 'Single-key shortcuts');
  await app.tap('Close');
  expect(await drainAfter('t')).toBe(3);
  expect(await drainAfter('{Control>}z{/Control}')).toBe(2);
});

test('a first visit has the dice tray too', async () => {
  const app = await openApp();
  await app.tap('Dice tray', 'Roll');
  expect(app.text('status')).toMatch(/\d/);
});

test.each([
  ['/nowhere', 'There is no such page'],
  ['/characters/nobody', 'That character is not here'],
  ['/characters/nobody/nowhere', 'There is no such page'],
])('%s says “%s”, and gives a way on', async (route, words) => {
  const app = await openApp(route);
  await app.find('heading', words);
  await app.go('See ');
  expect(app.path()).toBe('/characters');
});
