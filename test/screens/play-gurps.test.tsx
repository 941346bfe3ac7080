// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { telepath } from '../party';
import { withAbility } from '../rules/gurps/telepath';
import { openApp } from './app';

const play = (dara = telepath('Dara'), ...others) =>
  openApp('/characters/dara', { characters: [dara, ...others] });

test('using abilities: odds, cost, range, techniques, repeats and the combat switch', async () => {
  const app = await play();
  await app.tap('TK Grab');
  expect(app.text('main')).toContain('90.7%');
  expect(app.text('main')).toContain('Costs 1 Energy Reserve');
  await app.fill('Your dice', '15');
  await app.tap('Activate');
  expect(app.text('status')).toContain('15 against 14');
  app.expectMeters({ QP: 12, 'Energy Reserve': 3 });

  await app.tap('Repeat', 'Hide Signature', 'More');
  await app.fill('Paid from the reserve', '0');
  await app.tap('Done');
  await app.fill('Your dice', '10');
  await app.tap('Activate');
  expect(app.text('status')).toContain('10 against 10');
  app.expectMeters({ QP: 10, 'Energy Reserve': 3, FP: 10 });

  await app.fill('Distance', '21');
  await app.tap('Activate');
  expect(app.text('alert')).toContain('reaches 20 yards');

  await app.tap('Telesend', 'Trivial', 'Activate');
  expect(app.text('status')).toContain('No roll needed: a trivial use');
  await app.tap('Trivial', 'In combat');
  expect(app.text('main')).toContain('needs 15 or less');

  await app.tap('+10 min');
  expect(app.text('button', 'Forecast')).toContain('full in 20 minutes');
  await app.tap('Rest 10 min', 'Decrease HP');
  app.expectMeters({ QP: 11, 'Energy Reserve': 4, FP: 11, HP: 9 });
});

test('extra effort is one undo, and can stop when the effort fails', async () => {
  const app = await play();
  await app.tap('TK Grab', 'Extra effort', 'Level 18');
  expect(app.text('button', 'Power Begets Power ×1')).toContain('50% Cheapest');
  await app.tap('Power Begets Power ×1');
  expect(app.text('main')).toContain('effort 50% × use 90.7%');
  await app.fill('Effort dice', '10');
  await app.fill('Your dice', '9');
  await app.tap('Activate');
  expect(app.text('status')).toContain('works at level 18');
  app.expectMeters({ 'Energy Reserve': 1, FP: 10 });
  await app.tap('Undo TK Grab');
  app.expectMeters({ 'Energy Reserve': 4, FP: 11 });

  await app.tap('Extra effort');
  await app.fill('Penalty', '4');
  await app.fill('Effort QP', '6');
  await app.tap('Push to level 24', 'Stop');
  await app.fill('Effort dice', '12');
  await app.tap('Activate');
  expect(app.text('status')).toContain('TK Grab is not used');
  app.expectMeters({ QP: 10, 'Energy Reserve': 0, FP: 10 });
});

test('a stored target resists with its shield, and the verdict comes first', async () => {
  const app = await play(telepath('Dara'), telepath('Rival'));
  await app.tap('Suggestion', 'Aim at', 'Rival');
  expect(app.text('main')).toContain('28.1%');
  await app.fill('Your dice', '10');
  await app.fill('Their dice', '8');
  await app.tap('Activate');
  expect(app.text('status')).toMatch(/^Resisted/);
  expect(app.text('main')).toContain('Suggestion: resisted');
});

test('a Jam stops what a stored rival keeps up, and one undo restores it', async () => {
  const rival = withAbility(telepath('Rival'), 'suggestion', { upkeep: { qp: 1, seconds: 60 } });
  const app = await openApp('/characters/rival', { characters: [telepath('Dara'), rival] });
  await app.fill('Your dice', '10');
  await app.tap('Activate');
  await app.reload('/characters/dara');
  await app.tap('Jam');
  await app.fill('Their skill', '14');
  await app.fill('Their level', '4');
  expect(app.text('dialog')).toContain('96.7%');
  await app.choose('Rival', 'Rival');
  await app.fill('Jam dice', '10');
  await app.fill('Rival’s dice', '10');
  await app.tap('Roll the contest');
  expect(app.text('status')).toContain('Jam wins by 8');

  await app.reload('/characters/rival');
  expect(app.query('button', 'Release Suggestion')).toBeNull();
  await app.tap('Undo Jam');
  expect(app.button('Release Suggestion')).toBeTruthy();
});

test('upkeep is paid as time passes, and lapses when forecast', async () => {
  const app = await play(withAbility(telepath('Dara'), 'tk-grab', { upkeep: { qp: 1, seconds: 60 } }));
  await app.tap('TK Grab');
  await app.fill('Your dice', '10');
  await app.tap('Activate');
  expect(app.text('button', 'Forecast')).toContain('Runs dry in 17 minutes');
  await app.tap('+10 min');
  app.expectMeters({ QP: 6, 'Energy Reserve': 0 });
  expect(app.button('+10 min').title).toContain('after 7 minutes');
  await app.tap('+10 min');
  expect(app.text('main')).toContain('08:17 TK Grab lapses');
  await app.tap('Undo', 'Release TK Grab', '+10 min');
  app.expectMeters({ QP: 6, 'Energy Reserve': 1 });
});

test('a major wound opens its roll, and a knockout has a way back', async () => {
  const app = await play();
  await app.tap('Damage', '5', 'Cutting');
  expect(app.text('main')).toContain('6, leaving 4 HP');
  await app.tap('Apply 6 injury');
  expect(app.text('button', 'TK Grab')).toContain('skill 10');
  await app.fill('Your dice', '16');
  await app.tap('Roll');
  expect(app.text('region', 'Out of the action')).toContain('Unconscious');
  await app.tap('Wake with aid');
  expect(app.query('region', 'Out of the action')).toBeNull();
  app.expectMeters({ HP: 4 });
});

test('the rarer kinds of damage are one tap further', async () => {
  const app = await play();
  await app.tap('Damage', '5', 'Large piercing');
  expect(app.query('button', 'Burning')).toBeNull();
  await app.tap('Other kinds', 'Burning', 'Apply 4 injury');
  app.expectMeters({ HP: 6 });
});

test('Latest names a defence once', async () => {
  const app = await play();
  await app.tab('Rolls');
  await app.tap('Parry');
  await app.fill('Your dice', '12');
  await app.tap('Roll');
  expect(app.text('main')).toMatch(/Latest\s*Parry failed/);
});

test('DR and the multiplier can be changed before damage is applied', async () => {
  const app = await play();
  await app.tap('Damage', '4', 'Change DR');
  await app.fill('DR there', '2');
  await app.tap('× 4', 'Done', 'Apply 8 injury');
  app.expectMeters({ HP: 2 });
});

test('nothing is shown for a Reserve that is not there, or a forecast with nothing in it', async () => {
  const dara = telepath('Dara');
  dara.sheet.energyReserve = 0;
  const app = await play(dara);
  expect(app.query('meter', 'Energy Reserve')).toBeNull();
  expect(app.query('button', 'Forecast')).toBeNull();
});

test('a level above its cap is listed at the cap, and Effort QP steps only to values that count', async () => {
  const capped = withAbility(telepath('Ada'), 'tk-grab', { levelCap: 10 });
  const app = await openApp('/characters/ada', { characters: [capped] });
  expect(app.text('button', 'TK Grab')).toContain('Level 10');
  await app.tap('Suggestion', 'Extra effort');
  await app.fill('Effort QP', '3');
  await app.tap('Increase Effort QP');
  expect(app.box('Effort QP').value).toBe('4');
});
