// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { DAY } from '~/rules/common/time/time';
import { db } from '~/storage/db';
import { dispatch } from '~/store/dispatch';
import { psionist, telepath, warded } from '../party';
import { openApp, screen } from './app';

const tile = (name) => screen.getByRole('article', { name });
const order = () => screen.getAllByRole('article').map((article) => article.getAttribute('aria-label'));
const current = () => screen.getByRole('article', { current: true }).getAttribute('aria-label');
const tuesday = (clock = 0) => ({
  format: FORMAT,
  id: 't',
  name: 'Tuesday',
  rulings: DEFAULT_RULINGS,
  clock,
});
const effect = (name, changes, lasts = null) => ({
  type: 'addEffect',
  effect: { name, changes, lasts, source: '' },
});
const damage = (amount, type = 'lethal') => ({ type: 'damage', damage: { amount, type } });

async function send(app, id, ...commands) {
  for (const command of commands) await dispatch(id, command);
  await app.settle();
}

async function fight(rows = {}) {
  const characters = ['Ada', 'Bryn', 'Cato'].map((name) => psionist(name));
  const app = await openApp('/table', { characters, ...rows });
  await app.tap('Start encounter');
  for (const [name, score] of Object.entries({ Ada: 43, Bryn: 42, Cato: 41 })) {
    await app.fill(`Initiative for ${name}`, `${score}`);
    await app.user.keyboard('{Enter}');
    await app.settle();
  }
  return app;
}

async function addFoe(app, fields) {
  await app.tap('Add foe');
  for (const [name, value] of Object.entries(fields)) await app.fill(name, `${value}`);
  await app.tap('Add to the');
}

describe('the order', () => {
  test('a faster foe takes the first turn, but not from someone who has rolled', async () => {
    const app = await fight();
    await addFoe(app, { Name: 'Hare', Initiative: 100 });
    expect(current()).toBe('Hare');
    await app.tap('Will', 'Roll');
    await addFoe(app, { Name: 'Hawk', Initiative: 200 });
    expect([order().slice(0, 2), current()]).toEqual([['Hawk', 'Hare'], 'Hare']);
    await app.tap('Next turn');
    expect(current()).toBe('Ada');
  });

  test('R goes once round the order, as one step', async () => {
    const app = await fight();
    await app.tap('Next turn');
    await send(app, 'ada', effect('Dazed', [], { count: 1, unit: 'round' }));
    await app.user.keyboard('r');
    await app.settle();
    expect([app.text('heading', 'Round'), current()]).toEqual(['Round 2', 'Bryn']);
    expect((await db.characters.get('ada')).play).toMatchObject({ clock: 6, effects: [] });
    await app.tap('Undo');
    expect([app.text('heading', 'Round'), current()]).toEqual(['Round 1', 'Bryn']);
  });

  test('the journal has the number typed, each Delay and each move, and none shows as a result', async () => {
    const app = await fight();
    await app.tap('Delay', 'Open Ada', 'More for Ada', 'Earlier', 'Act now', 'Will');
    expect(app.text('status')).toBe('');
    const entries = (await db.journal.toArray()).filter(({ characterId }) => characterId === 'ada');
    expect(entries.slice(1).map(({ title, events }) => `${title}: ${events[0].text}`)).toEqual([
      'Initiative: Typed in at the Table: 43. Now number 1 of 3 in the order.',
      'Delay: Now number 3 of 3 in the order.',
      'Moved in the order: Now number 2 of 3 in the order.',
      'Act now: Now number 1 of 3 in the order.',
    ]);
  });

  test('a GURPS foe keeps a Basic Speed of 5.75, and the Dodge typed', async () => {
    const app = await openApp('/table', { characters: [telepath('Ada')] });
    await app.tap('Start encounter');
    await addFoe(app, { Name: 'Orc', 'Basic Speed': 5.75, Dodge: 9 });
    expect([app.box('Initiative for Orc').value, tile('Orc').textContent]).toEqual([
      '5.75',
      expect.stringContaining('Dodge 9'),
    ]);
  });

  test('a group’s fight takes a quick NPC and an outsider, and is found from Everyone', async () => {
    const app = await openApp('/table', {
      characters: [psionist('Ada', { groupId: 't' }), psionist('Bryn')],
      groups: [tuesday()],
    });
    await app.choose('Group', 'Tuesday');
    await app.tap('Start encounter', 'Quick NPC', 'Add to the fight', 'Bring in');
    await app.press('checkbox', 'Bryn');
    await app.tap('Roll initiative');
    await app.choose('Group', 'Everyone');
    await app.tap('Go to the fight');
    expect([app.text('heading', 'Round'), order().toSorted()]).toEqual(['Round 1', ['Ada', 'Bryn', 'NPC']]);
  });

  test('an NPC who is hidden beforehand enters hidden, and stays so afterwards', async () => {
    const app = await openApp('/table', { characters: [psionist('Ada'), psionist('Duke', { role: 'npc' })] });
    await app.tap('Open Duke', 'Hidden', 'Close', 'Start encounter');
    const { fighters } = await db.encounters.get('everyone');
    expect(fighters.filter(({ hidden }) => hidden)).toMatchObject([{ id: 'duke' }]);
    await app.tap('End encounter');
    expect(tile('Duke').textContent).toContain('Hidden');
  });
});

describe('the summary', () => {
  const summary = (app) => app.text('region', 'The last fight');

  test('counts blows, temporary hit points included, and no loss of Con', async () => {
    const app = await fight();
    await send(app, 'ada', effect('Poison', [{ to: 'score', which: 'con', value: -4 }]));
    await send(app, 'bryn', { type: 'heal', healing: { amount: 5, type: 'temporary' } }, damage(8));
    await send(app, 'cato', damage(4, 'subdual'));
    expect(tile('Cato').textContent).toContain('4 subdual');
    await app.tap('End encounter');
    expect(summary(app)).toContain('Nobody fell.\nBryn took 8 damage.\nCato took 4 damage.');
    expect(summary(app)).not.toContain('Ada');
  });

  test('counts a round only once something has happened in it', async () => {
    const app = await fight();
    await app.tap(...Array(6).fill('Next turn'), 'End encounter');
    expect(summary(app)).toContain('lasted 2 rounds');
    await app.tap('Undo');
    await send(app, 'bryn', damage(1));
    await app.tap('End encounter');
    expect(summary(app)).toContain('lasted 3 rounds');
  });

  test('is stored until it is dismissed', async () => {
    const app = await fight();
    await app.tap('End encounter');
    localStorage.clear();
    sessionStorage.clear();
    await app.reload();
    expect([summary(app), await db.encounters.count()]).toEqual([expect.stringContaining('1 round'), 1]);
    await app.tap('Dismiss the summary');
    expect([app.query('region', 'The last fight'), await db.encounters.count()]).toEqual([null, 0]);
  });
});

describe('someone who is behind', () => {
  async function behind(character, clock) {
    const app = await openApp('/table', {
      characters: [{ ...character, groupId: 't' }],
      groups: [tuesday(clock)],
    });
    await app.choose('Group', 'Tuesday');
    return app;
  }

  test('is told of by the day and hour, before and after', async () => {
    const app = await behind(warded('Ada', 3), 7_200);
    expect(app.text('main')).toContain('Ada, on day 1 at 08:40: Passed out');
    await app.tap('Catch up');
    expect(app.text('status')).toContain('Ada, on day 1 at 08:40: Passed out');
  });

  test.each([[['Catch up']], [['Advance to', 'Dusk', 'Advance']]])(
    'passes whole days as downtime: %s',
    async (taps) => {
      const app = await behind(psionist('Ada'), 30 * DAY + 600);
      await app.tap(...taps);
      const { play } = await db.characters.get('ada');
      expect([play.clock, app.meter('Strain')]).toEqual([(await db.groups.get('t')).clock, 0]);
    },
  );
});

test('Sleep warns of a day of meditation that it would miss, and afterwards says so', async () => {
  const ada = psionist('Ada');
  ada.play.meditation.dayCount = DAY - 3_600;
  const app = await openApp('/table', { characters: [ada] });
  expect([app.button('+10 min').title, app.button('Sleep').title]).toEqual([
    '',
    expect.stringContaining('Ada, after 1 hour: Missed 1 day'),
  ]);
  await app.tap('Sleep');
  expect(app.text('status')).toContain('Missed 1 day');
});
