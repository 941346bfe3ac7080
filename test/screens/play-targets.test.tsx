// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { useStore } from '~/store/store';
import { psionist, telepath, warded } from '../party';
import { openApp, screen } from './app';

const stored = (id) => useStore.getState().characters.get(id);
const play = (...characters) => openApp(`/characters/${characters[0].id}`, { characters });

async function hurl(app, face) {
  await app.fill('Your dice', face);
  await app.fill('Effect dice', '4');
  await app.tap('Activate');
}

test('a hit is applied in one tap, to both journals, and one undo offers it again', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'));
  await app.tap('Aim at', 'Ogre');
  await hurl(app, '15');
  await app.reload();
  await app.tap('Apply 7 to Ogre');
  expect(stored('ogre').play.damage).toBe(7);
  expect(app.query('button', 'Apply')).toBeNull();
  await app.reload('/characters/ogre');
  expect(app.text('main')).toContain('Hurl from Ada');

  await app.tap('Undo');
  app.expectMeters({ HP: 29 });
  await app.reload('/characters/ada');
  expect(await app.find('button', 'Apply 7 to Ogre')).toBeTruthy();
});

test('a miss names its target and offers nothing', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'));
  await app.tap('Aim at', 'Ogre');
  await hurl(app, '2');
  expect(app.text('status')).toMatch(/^Miss.*Ogre/);
  expect(app.query('button', 'Apply')).toBeNull();
});

test('several targets are each judged by their own AC', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'), warded('Cato'));
  await app.tap('Aim at');
  await app.press('checkbox', 'Include Ogre');
  await app.press('checkbox', 'Include Cato');
  await app.tap('Done');
  await hurl(app, '9');
  await app.tap('Apply');
  expect([stored('ogre').play.damage, stored('cato').play.damage]).toEqual([7, 0]);
  expect(app.text('status')).toMatch(/Ogre: Hit.*Cato: Miss/);
});

test('several targets each resist, and the result says who did', async () => {
  const app = await play(telepath('Dara'), telepath('Guard'), telepath('Thug'));
  await app.tap('Suggestion', 'Aim at');
  for (const name of ['Guard', 'Thug']) await app.press('checkbox', `Include ${name}`);
  await app.tap('Done');
  await app.fill('Your dice', '9');
  await app.tap('Activate');
  expect(app.text('main')).toContain('Guard: Suggestion works, unless they avoid it');
  await app.fill('Dice for Guard', '5');
  await app.fill('Dice for Thug', '15');
  await app.tap('Apply Suggestion');
  expect(app.text('status')).toMatch(/Guard: Resisted.*Thug: Failed to resist/);
});

test('a target can be chosen after the roll, and a failed save takes the effect', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'));
  await app.tap('Daze', 'Activate', 'Choose whom', 'Ogre');
  await app.fill('Dice for Ogre', '5');
  await app.tap('Apply Dazed to Ogre');
  expect(app.text('status')).toMatch(/^Failed the save/);
  expect(stored('ogre').play.effects.map(({ name }) => name)).toEqual(['Dazed']);
});

test('a GURPS hit goes through the defence roll and DR', async () => {
  const app = await play(telepath('Dara'), telepath('Thug'));
  await app.tab('Rolls');
  await app.tap('Knife 11', 'Aim at', 'Thug');
  await app.fill('Your dice', '10');
  await app.fill('Damage dice', '5');
  await app.tap('Roll');
  await app.fill('Dice for Thug', '8');
  await app.tap('Apply 4 to Thug');
  expect(app.text('status')).toMatch(/^Dodged/);
  await app.tap('Undo');
  await app.fill('Dice for Thug', '9');
  await app.tap('Apply 4 to Thug');
  expect(stored('thug').play.spent.hp).toBe(4);
});

test('a foe who threatens is offered an attack of opportunity, and the hit still waits', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'), psionist('Goblin'));
  await app.tap('Aim at', 'Ogre', 'More options');
  await app.choose('Add a character', 'Ogre');
  await app.choose('Add a character', 'Goblin');
  await app.tap('Done');
  await hurl(app, '15');
  expect(app.query('button', 'Attack of opportunity by Ogre')).toBeNull();
  await app.tap('Attack of opportunity by Goblin');
  await app.fill('Your dice', '15');
  await app.fill('Damage dice', '4');
  await app.tap('Roll', 'Apply 3 to Ada', 'Done', 'Apply 7 to Ogre');
  expect([stored('ada').play.damage, stored('ogre').play.damage]).toEqual([3, 7]);
  expect(app.query('button', 'Attack of opportunity')).toBeNull();
  await app.tap('Undo', 'Undo', 'Undo');
  expect(app.query('button', 'Attack of opportunity by Goblin')).not.toBeNull();
});

test('the aim shows the number that this power must get past', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'), telepath('Dara'), telepath('Guard'));
  const aimed = async (power, target) => {
    await app.tap(power, 'Aim at', target);
    return app.text('button', 'Aim at').split(target)[1].trim();
  };
  expect(await aimed('Hurl', 'Ogre')).toBe('AC 13');
  expect(await aimed('Daze', 'Ogre')).toBe('Will +6');
  expect(await aimed('Thought Thread', 'Ogre')).toBe('');
  await app.reload('/characters/dara');
  expect(await aimed('Suggestion', 'Guard')).toBe('Will 18');
  expect(await aimed('Telesend', 'Guard')).toBe('');
});

test('a hit still waits after any number of steps have been taken and undone', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'));
  await app.tap('Aim at', 'Ogre');
  await hurl(app, '15');
  const [stray, undo] = [app.button('Decrease HP'), app.button('Undo')];
  await app.tap(...Array(7).fill(stray), ...Array(7).fill(undo));
  expect(app.text('status')).toMatch(/^Hit/);
  await app.reload();
  await app.tap('Apply 7 to Ogre');
  expect(stored('ogre').play.damage).toBe(7);
});

test('aimed at someone else, the same dice are judged again', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'), warded('Cato'));
  await app.tab('Rolls');
  await app.tap('Quarterstaff', 'Aim at', 'Ogre');
  await app.fill('Your dice', '13');
  await app.fill('Damage dice', '4');
  await app.tap('Roll', 'Aim at', 'Cato');
  expect(app.text('status')).toMatch(/^Miss.*against Cato’s AC 16/);
  expect(app.text('main')).toContain('Quarterstaff: hit against AC 13');
  expect(app.query('button', 'Apply')).toBeNull();
  await app.tap('Aim at', 'Ogre', 'Apply 3 to Ogre');
  expect(stored('ogre').play.damage).toBe(3);
});

test('a resisted ability is judged again by its new target, and needs no Apply when nothing lands', async () => {
  const app = await play(telepath('Dara'), telepath('Guard'));
  await app.tap('Suggestion');
  await app.fill('Their Will', '10');
  await app.fill('Your dice', '10');
  await app.fill('Their dice', '10');
  await app.tap('Activate');
  expect(app.text('status')).toMatch(/^Won by 6/);
  await app.tap('Aim at', 'Guard');
  expect(app.text('status')).toMatch(/^Resisted.*Guard’s Will 18/);
  expect(app.query('button', 'Apply')).toBeNull();
});

test('a full attack keeps the aim of the last attack, and each roll has its own target', async () => {
  const troll = psionist('Troll', { role: 'npc' });
  troll.sheet.attacks = [{ ...troll.sheet.attacks[0], name: 'Claw', bonus: 9, damage: '5', count: 2 }];
  const app = await play(troll, psionist('Ada'), psionist('Bram'));
  await app.tab('Rolls');
  await app.tap('Claw', 'Aim at', 'All PCs', 'Full attack');
  await app.choose('Target of Claw 2', 'Bram');
  await app.user.click(screen.getByText('Real dice'));
  for (const claw of [1, 2]) await app.fill(`Dice for Claw ${claw}`, '10');
  await app.tap('Roll', 'Change what lands on Bram');
  await app.fill('Damage', '8');
  await app.tap('Done');
  await app.reload();
  await app.tap('Apply');
  expect([stored('ada').play.damage, stored('bram').play.damage]).toEqual([5, 8]);
  expect(app.text('status')).toMatch(/Ada: Hit, 5 damage.*Bram: Hit, 8 damage/);
});

test('a power that can be saved against never claims to be certain', async () => {
  const app = await play(psionist('Ada'), psionist('Ogre'));
  await app.tap('Daze');
  expect(app.text('main')).toMatch(/DazeDC 12/);
  await app.tap('Aim at', 'Ogre');
  expect(app.text('main')).toMatch(/Daze25%that they fail their Will save/);
});

test('a due roll has the usual sum and modifiers, but no pins', async () => {
  const app = await play(telepath('Dara'));
  await app.tap('Damage', 'Impaling');
  await app.fill('Amount', '11');
  await app.tap('Apply', 'Death check', '± Modifier');
  expect(app.query('button', 'Pin for')).toBeNull();
  await app.tap('Add for now');
  expect(app.text('main')).toMatch(/HT11Modifier\+1Roll against12/);
  await app.fill('Your dice', '12');
  await app.tap('Roll');
  expect(app.text('status')).toMatch(/^Survives/);
});

test('a target’s situation is one chip for a whole full attack, and each hit can differ', async () => {
  const [troll, wolf] = [psionist('Troll'), psionist('Wolf')];
  troll.sheet.attacks = [{ ...troll.sheet.attacks[0], name: 'Claw', bonus: 30, damage: '7', count: 2 }];
  wolf.sheet.traits = [
    { id: 'hide', name: 'Hide', notes: '', changes: [{ to: 'reduction', value: 5, which: 'silver' }] },
  ];
  const app = await play(troll, wolf);
  await app.tab('Rolls');
  await app.tap('Full attack', 'Aim at', 'Wolf');
  await app.user.click(screen.getByText('Real dice'));
  for (const claw of [1, 2]) await app.fill(`Dice for Claw ${claw}`, '10');
  await app.tap('Roll');
  const chips = () => screen.getAllByRole('button', { name: /silver/ });
  expect(chips()).toHaveLength(1);
  expect(app.button('Apply').textContent).toBe('Apply 4 to Wolf');
  await app.tap(chips()[0]);
  expect(app.button('Apply').textContent).toBe('Apply 14 to Wolf');

  await app.tap('Change what lands on Wolf', /silver/, 'Done');
  expect(chips()[0].getAttribute('aria-pressed')).toBe('false');
  await app.tap('Apply 9');
  expect(stored('wolf').play.damage).toBe(9);
});
