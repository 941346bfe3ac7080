// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { newItem } from '~/rules/common/body/gear';
import { by } from '~/rules/common/effects/effects';
import { db } from '~/storage/db';
import { psionist, telepath } from '../party';
import { withSheet } from '../rules/d20/psionist';
import { openApp } from './app';

const play = (character) => openApp(`/characters/${character.id}`, { characters: [character] });
const trait = (name, ...rest) => ({ id: name, name, notes: '', changes: stockChanges('d20', name, ...rest) });

test('an amount outlasts a reload, but not the panel being closed', async () => {
  const app = await play(telepath('Dara'));
  await app.tap('Damage', 'Cutting', '5');
  await app.reload();
  expect(app.button('Apply').textContent).toBe('Apply 6 injury');
  await app.tap('Heal', 'Damage', '5');
  expect(app.button('Apply').textContent).toBe('Apply 4 injury');
});

test('only a character with such traits is offered kinds of damage and a bypass', async () => {
  const traits = [trait('Damage reduction', 5, 'silver'), trait('Resistance', 10, 'fire')];
  const app = await openApp('/characters/ada', {
    characters: [psionist('Ada'), withSheet(psionist('Bo'), { traits })],
  });
  await app.tap('Damage');
  expect(app.query('button', 'Weapon')).toBeNull();

  await app.reload('/characters/bo');
  await app.tap('Damage', '1', '4');
  const after = async (chip) => {
    await app.tap(chip);
    return app.button('Apply').textContent;
  };
  expect(app.button('Apply').textContent).toBe('Apply 9 damage');
  expect(await after('Damage reduction (bypassed: silver)')).toBe('Apply 14 damage');
  expect(await after('Fire')).toBe('Apply 4 damage');
  expect(await after('Subdual')).toBe('Apply 4 subdual');
  await app.tap('Subdual', 'Apply');
  app.expectMeters({ HP: 25 });
});

test('the dead are brought back with a button, and not with healing', async () => {
  const app = await play(psionist('Ada'));
  await app.tap('Damage', '4', '5', 'Apply', 'Heal', '9', 'Apply');
  expect(app.text('alert')).toContain('is dead');
  await app.tap('Bring back to life');
  app.expectMeters({ HP: -9 });
  expect(app.text('region', 'Out of the action')).toContain('Stable');
});

test('an effect on one roll is refused until the roll is named', async () => {
  const app = await play(psionist('Ada'));
  await app.tap('Effect', 'Make your own', 'Add a change');
  await app.fill('Name', 'Glare');
  await app.choose('What it changes', 'One roll');
  await app.tap('Add the effect');
  expect(app.text('alert')).toContain('Name of the roll');
  await app.fill('Name of the roll', 'Spot');
  await app.tap('Add the effect');
  expect(app.text('main')).toContain('−1 Spot');
});

test('Downtime keeps the days that were typed', async () => {
  const app = await play(psionist('Ada'));
  await app.tap('More time');
  await app.fill('Days', '3');
  expect(app.text('dialog')).toContain('Would miss a day');
  await app.tap('Downtime');
  expect(app.button('Pass:').textContent).toBe('Pass: Downtime 3 days');
  expect(app.text('dialog')).not.toContain('Would miss');
});

test('the last of an item can be used, and armour can be taken off', async () => {
  const gear = [
    newItem({ id: 'p', name: 'Potion' }),
    newItem({ id: 's', name: 'Shield', changes: [by(2, 'ac', 'armour')] }),
  ];
  const app = await play(withSheet(psionist('Ada'), { gear }));
  await app.tab('Gear');
  await app.tap('Use Potion', 'Shield');
  expect([app.button('Use Potion').hasAttribute('disabled'), app.query('button', 'Use Shield')]).toEqual([
    true,
    null,
  ]);
  expect(app.button('Explain AC').textContent).toContain('15');
  await app.press('checkbox', 'Worn or wielded');
  expect(app.button('Explain AC').textContent).toContain('13');
});

test('a common trait counts at once, and an unfinished change is not saved', async () => {
  const app = await openApp('/characters/ada/sheet', { characters: [psionist('Ada')] });
  const stored = async () => (await db.characters.get('ada')).sheet.traits[0].changes;
  await app.tap('Common traits', 'Damage reduction', 'Add the trait');
  expect(await stored()).toEqual([by(5, 'reduction', 'magic')]);

  await app.tap('Edit Damage reduction', 'Add a change');
  await app.choose('What it changes 2', 'One roll');
  expect(await stored()).toHaveLength(1);
  expect(app.text('dialog')).toContain('Fill in “Name of the roll”');
  await app.fill('Name of the roll 2', 'Spot');
  expect((await stored())[1]).toEqual(by(1, 'roll', 'Spot'));
});
