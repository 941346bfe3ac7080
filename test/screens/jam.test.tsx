// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { telepath } from '../party';
import { openApp } from './app';

const open = () => openApp('/characters/dara', { characters: [telepath('Dara'), telepath('Rival')] });

test('a Jam with no rival is refused, and typed numbers are kept for the next', async () => {
  const app = await open();
  await app.tap('Jam', 'Roll the contest');
  expect(app.text('alert')).toContain('Choose a rival');
  await app.fill('Their skill', '14');
  await app.fill('Their level', '4');
  await app.tap('Roll the contest');
  app.expectMeters({ 'Energy Reserve': 2 });
  await app.reload();
  await app.tap('Jam');
  expect(app.text('dialog')).toContain('27 against 18');
});

test('a Jam is against whoever the ability is aimed at', async () => {
  const app = await open();
  await app.tap('Aim at', 'Rival', 'Jam');
  expect(app.text('dialog')).toContain('27 against 19');
  await app.fill('Jam dice', '10');
  await app.fill('Rival’s dice', '10');
  await app.tap('Roll the contest');
  await app.reload('/characters/rival');
  expect(app.text('status')).toContain('Dara stops Suggestion with a Jam');
});

test('a rival chosen in the dialog is remembered, and their always-on ability goes off until activated', async () => {
  const app = await open();
  await app.tap('Mind Shield', 'Jam');
  await app.choose('Rival', 'Rival');
  await app.fill('Jam dice', '10');
  await app.fill('Rival’s dice', '10');
  await app.tap('Roll the contest', 'Jam');
  expect(app.text('dialog')).toContain('Rival’s Mind Shield is already jammed');
  await app.reload('/characters/rival');
  expect(app.text('button', 'Mind Shield')).toContain('Jammed');
  await app.tap('Mind Shield', 'Activate');
  expect(app.text('button', 'Mind Shield')).toContain('Always on');
});
