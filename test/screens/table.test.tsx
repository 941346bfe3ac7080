// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { db } from '~/storage/db';
import { psionist, telepath, warded } from '../party';
import { openApp, screen, within } from './app';

const tile = (name) => screen.getByRole('article', { name });
const meter = (name, label) =>
  Number(within(tile(name)).getByRole('meter', { name: label }).getAttribute('aria-valuenow'));
const order = () => screen.getAllByRole('article').map((article) => article.getAttribute('aria-label'));
const current = () => screen.getByRole('article', { current: true }).getAttribute('aria-label');
const clocks = async () => (await db.characters.toArray()).map(({ play }) => play.clock);
const select = (app, name) => app.press('checkbox', `Select ${name}`);
const group = (id, clock = 0) => ({ format: FORMAT, id, name: id, rulings: DEFAULT_RULINGS, clock });

async function openGroup(characters, others = []) {
  const members = characters.map((character) => ({ ...character, groupId: 'Tuesday' }));
  const app = await openApp('/table', { characters: [...members, ...others], groups: [group('Tuesday')] });
  await app.choose('Group', 'Tuesday');
  return app;
}

async function typeInitiative(app, scores) {
  for (const [name, score] of Object.entries(scores)) {
    await app.fill(`Initiative for ${name}`, `${score}`);
    await app.user.keyboard('{Enter}');
    await app.settle();
  }
}

describe('the tiles', () => {
  test('the selection and the summary outlast a reload, and stay with their group', async () => {
    const app = await openGroup([warded('Ada', 6), psionist('Bryn')]);
    await select(app, 'Ada');
    await app.reload();
    await app.tap('+10 min');
    await app.reload();
    expect(await clocks()).toEqual([600, 0]);
    expect(app.text('status')).toContain('Ada, after 10 minutes: Passed out');
    await app.choose('Group', 'Everyone');
    expect(app.text('status')).toBe('');
    expect(app.query('button', 'Clear selection')).toBeNull();
  });

  test('a seat plays a character, and Undo says whose action it was', async () => {
    const app = await openApp('/table', { characters: [psionist('Ada'), psionist('Bryn')] });
    await app.tap('Open Bryn', 'Force Ward', 'Activate', 'Close');
    expect([meter('Bryn', 'Strain'), tile('Bryn').textContent.includes('AC 16')]).toEqual([4, true]);
    await app.tap('Open Ada', 'Undo Force Ward (Bryn)');
    expect(meter('Bryn', 'Strain')).toBe(0);
  });

  test('a seat passes time for its character alone, with the buttons of their system', async () => {
    const app = await openGroup([psionist('Ada'), telepath('Bryn')]);
    await app.tap('Open Ada', '+1 round', 'Meditate 15 min', 'Close', 'Open Bryn', '+10 min');
    expect(within(app.get('dialog')).queryByRole('button', { name: 'Meditate 15 min' })).toBeNull();
    expect([await clocks(), (await db.groups.get('Tuesday')).clock]).toEqual([[906, 600], 0]);
    await app.tap('Undo');
    expect(await clocks()).toEqual([906, 0]);
  });

  test('damage lands on a whole selection as one step', async () => {
    const app = await openApp('/table', {
      characters: [psionist('Ada'), psionist('Bryn'), psionist('Cato')],
    });
    for (const name of ['Ada', 'Cato']) await select(app, name);
    await app.tap('Damage');
    await app.fill('Amount', '9');
    await app.tap('Apply');
    expect(order().map((name) => meter(name, 'HP'))).toEqual([20, 29, 20]);
    await app.tap('Undo');
    expect(order().map((name) => meter(name, 'HP'))).toEqual([29, 29, 29]);
  });

  test('a quick NPC takes the group’s rulings, and its clones are numbered', async () => {
    const app = await openApp('/table', { characters: [psionist('Ada')] });
    await app.tap('Groups');
    await app.fill('New group’s name', 'Tuesday');
    await app.tap('Create group', 'Rulings', 'Succeeds', 'Close', 'Quick NPC');
    await app.fill('Name', 'Guard');
    await app.reload();
    await app.tap('Quick NPC');
    await app.tap('Add to the table', 'Open Guard', 'Clone or move', 'Clone ×2');
    expect(order()).toEqual(['Guard', 'Guard 2', 'Guard 3']);
    const npcs = (await db.characters.toArray()).filter(({ role }) => role === 'npc');
    expect(npcs.map(({ rulings }) => rulings.tiesSucceed)).toEqual([true, true, true]);
  });
});

describe('the calendar', () => {
  test('whoever was left out is behind, and is caught up in one tap', async () => {
    const app = await openGroup([psionist('Ada'), warded('Bryn')]);
    await select(app, 'Ada');
    await app.tap('+10 min', 'Clear selection');
    expect(tile('Bryn').textContent).toContain('10 min behind');
    await app.tap('Catch up Bryn');
    expect([await clocks(), meter('Bryn', 'Drain')]).toEqual([[600, 600], 3]);
    expect(app.query('button', 'Catch up')).toBeNull();
  });

  test('someone ahead passes only what is left of the next span', async () => {
    const ahead = psionist('Bryn');
    ahead.play.clock = 900;
    const app = await openGroup([psionist('Ada'), ahead]);
    await app.tap('+10 min');
    expect(await clocks()).toEqual([600, 900]);
    await app.tap('+10 min');
    expect(await clocks()).toEqual([1_200, 1_200]);
  });

  test('it advances to dusk or dawn, and a newcomer takes its date without living through it', async () => {
    const app = await openGroup([telepath('Ada')], [warded('Bryn')]);
    await app.tap('Advance to', 'Dusk', 'Advance');
    expect(app.text('main')).toContain('Day 1 · 18:00');
    await app.tap('Advance to', 'Dawn', 'Asleep', 'Advance', 'Edit groups');
    await app.press('checkbox', 'Bryn');
    await app.tap('Close');
    expect(app.text('main')).toContain('Day 2 · 06:00');
    expect([await clocks(), meter('Bryn', 'Drain')]).toEqual([[22 * 3_600, 22 * 3_600], 2]);
  });

  test('with no group, Advance to brings clocks that differ to the same hour', async () => {
    const ahead = telepath('Bryn');
    ahead.play.clock = 900;
    const app = await openApp('/table', { characters: [psionist('Ada'), ahead] });
    await app.tap('Advance to', 'Dusk', 'Advance');
    expect(await clocks()).toEqual([10 * 3_600, 10 * 3_600]);
  });

  test('it can be set, and no time passes', async () => {
    const app = await openGroup([warded('Ada')]);
    await app.tap('Advance to');
    await app.fill('Day', '40');
    await app.tap('Set without passing time');
    expect([app.text('main').includes('Day 40 · 18:00'), meter('Ada', 'Drain')]).toEqual([true, 2]);
  });
});

describe('a fight', () => {
  async function fight() {
    const app = await openApp('/table', {
      characters: ['Ada', 'Bryn', 'Cato'].map((name) => psionist(name)),
    });
    await app.tap('Start encounter');
    await typeInitiative(app, { Ada: 5, Bryn: 30, Cato: 25 });
    return app;
  }

  test('goes by typed results, survives a reload, and tells a character of their turn', async () => {
    const app = await fight();
    expect([order(), current()]).toEqual([['Bryn', 'Cato', 'Ada'], 'Bryn']);
    await app.tap('Next turn', 'Next turn', 'Next turn');
    await app.reload();
    expect([app.text('heading', 'Round'), current()]).toEqual(['Round 2', 'Bryn']);
    await app.tap('Undo next turn');
    expect([app.text('heading', 'Round'), current(), await clocks()]).toEqual(['Round 1', 'Ada', [0, 0, 0]]);
    await app.reload('/characters/ada');
    expect(app.text('main')).toContain('Your turn · round 1');
    await app.reload('/characters/bryn');
    expect(app.text('main')).not.toContain('Your turn');
  });

  test('a typed result is journalled, and Undo strikes it out', async () => {
    const app = await fight();
    await typeInitiative(app, { Ada: 41 });
    const newest = async () => (await db.journal.toArray()).findLast(({ verdict }) => verdict === '41');
    expect(await newest()).toMatchObject({ characterId: 'ada', title: 'Initiative', undone: false });
    await app.tap('Undo Ada’s initiative');
    expect([(await newest()).undone, order()]).toEqual([true, ['Bryn', 'Cato', 'Ada']]);
  });

  test('one fighter’s own time is in their dialog, and the page’s is everyone’s', async () => {
    const app = await fight();
    await app.tap('More for Bryn', '+10 min', 'Done');
    expect(await clocks()).toEqual([0, 600, 0]);
    await app.tap('+10 min');
    expect(await clocks()).toEqual([600, 1_200, 600]);
  });

  test('a result that is no number is refused, and changes nothing', async () => {
    const app = await fight();
    await typeInitiative(app, { Ada: '3o' });
    expect([app.text('alert'), app.box('Initiative for Ada').value]).toEqual([
      expect.stringContaining('a number'),
      '5',
    ]);
  });

  test('people delay, step in, hide, leave and come back', async () => {
    const app = await fight();
    await app.tap('Delay');
    expect([order(), current()]).toEqual([['Cato', 'Ada', 'Bryn'], 'Cato']);
    await app.tap('Next turn', 'Open Bryn', 'More for Bryn', 'Act now');
    expect([order(), current()]).toEqual([['Cato', 'Bryn', 'Ada'], 'Bryn']);
    await app.tap('More for Bryn');
    await app.press('checkbox', 'Hidden');
    expect(tile('Bryn').textContent).toContain('Hidden');
    await app.tap('Leave the fight');
    expect([order(), current()]).toEqual([['Cato', 'Ada'], 'Ada']);
    await app.tap('Bring in');
    await app.press('checkbox', 'Bryn');
    await app.tap('Bring back');
    expect([order(), current()]).toEqual([['Cato', 'Bryn', 'Ada'], 'Bryn']);
  });

  test.each([
    ['d20', psionist, { AC: 17, Will: 3 }, 'AC 17', 'Will +3'],
    ['GURPS', telepath, { Dodge: 10, 'Basic Speed': 7, HT: 13 }, 'Dodge 10', 'HT 13'],
  ])(
    '%s foes have the numbers typed and no psi, and come back from the library',
    async (_, make, numbers, defence, roll) => {
      const app = await openApp('/table', { characters: [make('Ada')] });
      await app.tap('Start encounter', 'Add foe');
      for (const [name, value] of Object.entries({
        Name: 'Orc',
        'How many': 2,
        HP: 15,
        Damage: '2q',
        ...numbers,
      })) {
        await app.fill(name, `${value}`);
      }
      await app.press('checkbox', 'Save to the library');
      await app.tap('Add to the fight');
      expect([app.text('alert') !== '', await db.characters.count()]).toEqual([true, 1]);
      await app.reload();
      await app.tap('Add foe');
      await app.fill('Damage', '2d6+1');
      await app.tap('Add to the fight', 'Open Orc 2');
      expect(within(tile('Orc 2')).getAllByRole('meter')).toHaveLength(1);
      expect([meter('Orc 2', 'HP'), tile('Orc 2').textContent.includes(defence)]).toEqual([15, true]);
      expect(app.query('button', roll)).not.toBeNull();

      await app.tap('Add foe', 'From the library', 'Orc');
      expect(order().toSorted()).toEqual(['Ada', 'Orc 1', 'Orc 2', 'Orc 3']);
      await app.tap('End encounter', 'Bin Orc 1', 'Move 2 foes to the bin');
      expect(order()).toEqual(['Ada', 'Orc 1']);
    },
  );
});
