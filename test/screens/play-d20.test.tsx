// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { psionist } from '../party';
import { openApp, screen } from './app';

const play = (...others) => openApp('/characters/ada', { characters: [psionist('Ada'), ...others] });

test('modifiers, components, concentration and attacks of opportunity', async () => {
  const app = await play();
  await app.tap('Force Ward', 'Activate', 'Hurl', 'No somatic');
  await app.fill('Distance', '60');
  await app.fill('Target AC', '15');
  expect(app.text('main')).toContain('needs 20 or more');
  await app.tap('Release Force Ward', 'No somatic', '± Modifier', 'Increase Amount', 'Blessed', 'Pin for');
  expect(app.text('main')).toContain('55%');

  await app.tap('Daze', 'Distracted', 'Damage');
  await app.fill('Damage taken', '9');
  await app.tap(
    'Done',
    'More options',
    'Add a foe',
    'Add a foe',
    'Decrease Adjustment to Drain',
    'Target',
    'Done',
  );
  expect(app.text('main')).toContain('Costs 2 Drain, leaving 8 to spare.');
  expect(app.text('main')).toContain('Provokes an attack of opportunity from Foe 2.');
  expect(app.text('button', 'Explain Concentration')).toContain('d20 + 15 against 20: 80%');
  await app.fill('Concentration dice', '4');
  await app.tap('Activate');
  expect(app.text('status')).toMatch(/^Disrupted/);
  app.expectMeters({ Drain: 4 });
  expect(app.button('Distracted').getAttribute('aria-pressed')).toBe('false');
  expect(app.text('main')).toContain('Costs 3 Drain');
});

test('familiarity, a subject, using a held power, and refusals', async () => {
  const app = await play();
  await app.tap('Thought Thread', 'Aim at');
  expect(app.text('main')).toContain('Costs 1 Strain, leaving 11 to spare.');
  await app.fill('Or anyone else', 'The duke');
  await app.tap('Done');
  await app.choose('Familiarity', '-10');
  expect(app.text('main')).toContain('65%');
  await app.fill('Your dice', '8');
  await app.tap('Activate', '+1 round');
  expect(app.text('region', 'Health')).toContain('The duke · Strain 1 · held 6 s');

  await app.tap('Far Hand', 'Activate');
  await app.fill('Your dice', '10');
  await app.tap('Activate');
  expect(app.text('status')).toContain('10 + 4 = 14');
  await app.tap('It failed', 'Hurl');
  await app.fill('Your dice', '21');
  await app.tap('Activate');
  expect(app.text('alert')).toContain('from 1 to 20');
  await app.fill('Your dice', '');
  await app.fill('Distance', '251');
  await app.tap('Activate');
  expect(app.text('alert')).toContain('250 ft at most');
  app.expectMeters({ Drain: 0, Strain: 2 });
});

test('a cleared distance takes no penalty, and Enter in the dice box acts', async () => {
  const app = await play();
  await app.fill('Distance', '100');
  await app.fill('Distance', '');
  await app.fill('Target AC', '15');
  await app.user.type(app.box('Your dice'), '10{Enter}');
  await app.settle();
  expect(app.text('status')).toMatch(/^Hit.*10 \+ 6 = 16 against 15/);
  expect(app.text('main')).toContain('Hurl: hit');
  expect(app.box('Your dice').value).toBe('');
});

test('a die typed for one power is not used for the next', async () => {
  const app = await play();
  await app.fill('Your dice', '20');
  await app.tap('Thought Thread');
  expect(app.box('Your dice').value).toBe('');
});

test('a roll in the dice tray leaves the power’s roll above its question', async () => {
  const app = await play();
  await app.fill('Your dice', '10');
  await app.tap('Activate', 'Dice tray');
  await app.fill('Formula', '1d4');
  await app.tap('Roll', 'Close');
  expect(app.text('status')).toContain('10 + 6 = 16');
  expect(app.button('It worked')).toBeTruthy();
});

test('what was picked, chosen and aimed at outlasts Back and a reload, in plain sight', async () => {
  const app = await play(psionist('Bryn'));
  await app.tap('Daze', 'Aim at', 'Bryn', 'Increase Distance');
  await app.go('Journal');
  await app.back();
  await app.reload();
  expect(app.button('Daze').getAttribute('aria-pressed')).toBe('true');
  expect(app.box('Distance').value).toBe('5');
  expect(app.text('button', 'Aim at')).toContain('Bryn');
  await app.tap('Stop aiming', 'Activate');
  expect(app.text('status')).not.toContain('Bryn');
});

test('a stored target fills in the opposing roll', async () => {
  const ada = psionist('Ada');
  ada.sheet.powers.find(({ name }) => name === 'Daze').against = 'opposed';
  const app = await openApp('/characters/ada', { characters: [ada, psionist('Bryn')] });
  await app.tap('Daze', 'Aim at', 'Bryn');
  await app.fill('Your dice', '15');
  await app.fill('Their dice', '11');
  await app.tap('Activate');
  expect(app.text('status')).toContain('15 + 3 = 18 against 17');
});

test('a save takes effects but no Strain, and a favourite is listed first', async () => {
  const app = await play();
  await app.tap('Force Ward', 'Activate');
  await app.tab('Rolls');
  await app.tap('Will +6');
  await app.fill('DC', '15');
  expect(app.text('main')).toContain('60%');
  await app.tap('Effect', 'Shaken', 'Will +4');
  await app.fill('Your dice', '11');
  await app.tap('Roll');
  expect(app.text('status')).toContain('11 + 4 = 15 against 15');
  await app.tap('End Shaken', 'Spot +4', 'Favourite Spot');
  expect(app.text('tabpanel')).toMatch(/^\s*FavouritesSpot \+4/);
});

test('a long list of rolls can be searched', async () => {
  const ada = psionist('Ada');
  const [skill] = ada.sheet.skills;
  ada.sheet.skills = Array.from({ length: 30 }, (_, i) => ({ ...skill, id: `s${i}`, name: `Lore ${i}` }));
  const app = await openApp('/characters/ada', { characters: [ada] });
  await app.tab('Rolls');
  await app.fill('Find a roll', '27 lore');
  expect(screen.getAllByRole('button', { name: /^Lore/ })).toHaveLength(1);
  expect(app.query('button', 'Will')).toBeNull();
});

test('damage shows its outcome first, and is then offered as the distraction', async () => {
  const app = await play();
  await app.tap('Heal', 'Temporary', '5', 'Apply 5', 'Damage', '9');
  expect(app.text('main')).toContain('29 → 25');
  await app.tap('Apply 9', 'Daze');
  app.expectMeters({ HP: 25 });
  await app.tap('Just took 9 damage');
  expect(app.text('button', 'Explain Concentration')).toContain('against 20: 80%');
  await app.tap('Heal', '2', '0', 'Apply');
  app.expectMeters({ HP: 29 });
});

test.each(['', '0', '-3', '2.5', 'lots', '99999999999'])(
  'an amount of “%s” changes nothing',
  async (text) => {
    const app = await play();
    await app.tap('Damage');
    await app.fill('Amount', text);
    await app.tap('Apply');
    expect(app.text('alert')).toContain('whole number');
    app.expectMeters({ HP: 29 });
  },
);

test('the dying are offered their roll each round, to type or wave away', async () => {
  const app = await play();
  await app.tap('Damage', '3', '0', 'Apply 30', '+1 round');
  expect(app.text('region', 'Out of the action')).toContain('Dying');
  await app.fill('Your dice', '11');
  await app.tap('Roll');
  expect(app.text('status')).toMatch(/^Still dying/);
  await app.tap('+1 round', 'Wave it away');
  expect(app.query('button', 'Stabilise')).toBeNull();
  app.expectMeters({ HP: -2 });
});

test('an effect warns before it makes a psionist pass out, and ends by itself', async () => {
  const ada = psionist('Ada');
  ada.play.drain = 11;
  const app = await openApp('/characters/ada', { characters: [ada] });
  await app.tap('Effect');
  expect(app.text('button', 'Poisoned')).toMatch(/pass(ed|es)? out/i);
  expect(app.text('button', 'Shaken')).not.toMatch(/ out/);
  await app.tap('Poisoned');
  app.expectMeters({ Threshold: 10, HP: 19 });
  expect(app.text('region', 'Health')).toContain('left');
  expect(app.text('button', 'Activate')).toContain('not possible');
  await app.tap('More time', 'Downtime');
  expect(app.text('dialog')).toMatch(/cannot meditate|no meditation/i);
  await app.tap('Close', '+1 hour');
  app.expectMeters({ Threshold: 12, HP: 29 });
});

test('an effect of one’s own survives a reload while it is being made', async () => {
  const app = await play();
  await app.tap('Effect', 'Make your own');
  await app.fill('Name', 'Barkskin');
  await app.tap('Add a change');
  await app.fill('By', '3');
  await app.reload();
  await app.tap('Add the effect');
  expect(app.text('button', 'Explain AC')).toContain('16');
  await app.tap('End Barkskin');
  expect(app.text('button', 'Explain AC')).toContain('13');
});

test('gear is used in one tap, and what is put down weighs nothing', async () => {
  const ada = psionist('Ada');
  const item = { quantity: 1, carried: true, notes: '', uses: null };
  ada.sheet.gear = [
    { ...item, id: 'wand', name: 'Wand', weight: 1, uses: { left: 1, most: 5 } },
    { ...item, id: 'bolts', name: 'Bolts', weight: 0.1, quantity: 10 },
  ];
  const app = await openApp('/characters/ada', { characters: [ada] });
  await app.tab('Gear');
  await app.tap('Use Wand', 'Use Bolts');
  expect(app.text('tabpanel')).toContain('Carrying 1.9 lb');
  expect(app.button('Use Wand').disabled).toBe(true);
  await app.tap('Wand');
  await app.press('checkbox', 'Carried');
  expect(app.text('tabpanel')).toContain('Carrying 0.9 lb');
});

test('Sleep says beforehand that it would miss a day of meditation', async () => {
  const app = await openApp('/characters/ada', { characters: [psionist('Ada')] });
  await app.tap('Sleep');
  expect(app.query('button', 'Sleep misses a day')).toBeNull();
  await app.tap('Sleep', '+1 hour');
  expect(app.query('button', 'Sleep misses a day')).not.toBeNull();
});
