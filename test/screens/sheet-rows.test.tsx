// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { originOf } from '~/formats/packs/system-rows';
import { newItem } from '~/rules/common/body/gear';
import { definitionOf } from '~/rules/d20/sheet/build';
import { db } from '~/storage/db';
import { useStore } from '~/store/store';
import { times, withSixtyPowers } from '../browser/support/crowded';
import { psionist, telepath } from '../party';
import { openApp, screen, waitFor } from './app';

async function openSheet(character, page = 'sheet') {
  const app = await openApp(`/characters/${character.id}/${page}`, { characters: [character] });
  return { ...app, sheet: async () => (await db.characters.get(character.id)).sheet };
}

async function addLine(app, noun, line) {
  await app.tap(`New ${noun}`);
  await app.fill('Name', line);
  await app.tap('Add');
}

const bare = () => {
  const ada = psionist('Ada');
  return { ...ada, sheet: { ...ada.sheet, skills: [], attacks: [], gear: [] } };
};

test('a pasted list of skills is previewed, added as one step, and updated when it is typed again', async () => {
  const app = await openSheet(bare());
  await app.tap('New skill');
  await app.fill('Name', 'Spot +9\nHide\nSwim +2 +3');
  expect(app.text('list', 'What will be added')).toMatch(
    /Spot Wisdom.*\+9.*Hide Dexterity.*\+1.*Not understood/,
  );
  await app.tap('Add 3 skills');
  await addLine(app, 'skill', 'spot +11');
  expect((await app.sheet()).skills.map(({ bonus, ability }) => [bonus, ability])).toEqual([
    [11, 'wis'],
    [1, 'dex'],
    [0, null],
  ]);
  await app.tap('Undo', 'Undo Add 3 skills');
  expect((await app.sheet()).skills).toEqual([]);
});

test('a line that was not added is still there after a stray tap, and a name may hold a comma', async () => {
  const app = await openSheet(bare());
  await app.tap('New item');
  await app.fill('Name', 'Rope, silk');
  await app.tap('Close', 'New item');
  await app.press('checkbox', 'It is all one name');
  await app.tap('Add item');
  app.get('dialog', 'Rope, silk');
});

test('an attack is typed as it is printed, and its further bonuses move with its first', async () => {
  const app = await openSheet(bare());
  await addLine(app, 'attack', 'longsword +8/+3 (1d8+3/19–20)');
  await app.tap('Edit Longsword', 'Increase Total bonus', 'Touch attack', 'Full attack 1');
  await app.fill('Damage', '1d8+3 plus paralysis');
  expect((await app.sheet()).attacks).toMatchObject([
    { bonus: 9, further: [4], threat: 19, touch: true, inFull: [1], damage: '1d8+3 plus paralysis' },
  ]);
  await app.user.clear(app.box('Further bonuses'));
  await app.user.keyboard('+4/-1');
  await app.tap('Done');
  expect(app.button('Edit Longsword').textContent).toContain('+9/+4/−1');
});

test('a score may be absent, and touch AC is estimated until it is typed', async () => {
  const app = await openSheet(psionist('Ada'));
  expect([app.box('Touch AC').placeholder, app.box('Flat-footed AC').placeholder]).toEqual(['11', '12']);
  await app.fill('Touch AC', '12');
  await app.fill('Strength', '');
  await app.fill('Gold', '35');
  await app.fill('Experience', '10500');
  expect(await app.sheet()).toMatchObject({
    touchAc: 12,
    absentScores: ['str'],
    money: { gp: 35, sp: 0 },
    experience: 10_500,
  });
  await app.reload('/characters/ada/print');
  expect(app.text('article')).toMatch(/Strength—.*Experience10500.*Touch12.*Money35 gp/);
  await app.reload('/characters/ada/sheet');
  await app.tap('Increase Strength');
  expect(await app.sheet()).not.toHaveProperty('absentScores');
});

test('a common feat brings its changes to the sheet and to paper', async () => {
  const app = await openSheet(psionist('Ada'));
  await app.tap('Common traits', 'Fast healing', 'Add the trait');
  expect((await app.sheet()).traits).toMatchObject([{ changes: [{ to: 'fastHealing', value: 2 }] }]);
  await app.reload('/characters/ada/print');
  expect(app.text('article')).toMatch(/TraitsFast healing .*2/);
});

test('a GURPS trait’s changes and points follow its level, and a self-control number is a roll', async () => {
  const app = await openSheet(telepath('Bo'));
  await addLine(app, 'trait', 'Hard to Kill 2, Bad Temper (9) [-15]');
  await app.tap('Edit Hard to Kill 2', 'Increase Level', 'Done');
  expect((await app.sheet()).otherTraits.at(-2)).toMatchObject({
    level: 3,
    points: 6,
    changes: [{ value: 3 }],
  });
  await app.go('Play');
  await app.tab('Rolls');
  await app.find('button', /^Bad Temper.*9/);
});

test('typing a GURPS skill again changes its level and keeps its points', async () => {
  const app = await openSheet(telepath('Bo'));
  const stealth = async () => (await app.sheet()).otherSkills.find(({ name }) => name === 'Stealth');
  const before = await stealth();
  await addLine(app, 'other skill', 'Stealth-15');
  expect(await stealth()).toEqual({ ...before, level: 15 });
});

test('a weapon in a pack that is put down is not in hand, and a pack cannot go inside its contents', async () => {
  const bo = telepath('Bo');
  const gear = ['Pack', 'Blade'].map((name) => newItem({ id: name, name }));
  const app = await openSheet({ ...bo, sheet: { ...bo.sheet, gear } });
  await app.tap(app.button(/^Edit Knife 1d/));
  await app.choose('Needs this item in hand', 'Blade');
  await app.tap('Done', 'Edit Blade');
  await app.choose('Inside', 'Pack');
  await app.tap('Done', 'Edit Pack');
  expect(app.query('combobox', 'Inside')).toBeNull();
  await app.press('checkbox', 'Carried');
  await app.tap('Done');
  screen.getByRole('button', { name: /^Edit Knife Not in hand/ });
});

test('a power can be a touch attack whose damage a save negates', async () => {
  const app = await openSheet(psionist('Ada'));
  await app.tap('Edit Hurl', 'Reflex', 'Negates it');
  await app.press('checkbox', 'Touch attack');
  expect((await app.sheet()).powers.find(({ name }) => name === 'Hurl')).toMatchObject({
    touchAttack: true,
    onSave: 'negates',
  });
});

test('a usual skill is one tap, and starts at its key ability’s modifier', async () => {
  const app = await openSheet(bare());
  await app.tap('New skill', 'Search');
  app.get('dialog', 'Search');
  expect((await app.sheet()).skills).toMatchObject([{ name: 'Search', ability: 'int', bonus: 3 }]);
});

test('a long sheet draws only the rows near the screen, and all of them for the browser’s Print', async () => {
  await openSheet(withSixtyPowers('p', 'Ada'));
  const drawn = () => screen.queryAllByText(/^Rank \d+ ·/).length;
  expect(drawn()).toBeLessThan(30);
  act(() => void dispatchEvent(new Event('beforeprint')));
  expect(drawn()).toBe(60);
  act(() => void dispatchEvent(new Event('afterprint')));
});

test.each([
  [1, false],
  [5, true],
])('a large library is read for a sheet only if it has news: Drain %i', async (drain, isRead) => {
  const ada = psionist('Ada');
  const hurl = ada.sheet.powers.find(({ name }) => name === 'Hurl');
  const pack = packNamed('Large', '');
  const definition = definitionOf(ada.sheet, hurl);
  const [entry, ...others] = entriesOf(
    pack,
    times(201, (i) => ({ kind: 'power', definition: { ...definition, name: i ? `Other ${i}` : 'Hurl' } })),
  );
  hurl.origin = originOf(entry);
  const library = [{ ...entry, definition: { ...definition, drain } }, ...others];
  const app = await openApp('/characters/ada/sheet', { characters: [ada], packs: [pack], library });
  expect([!!useStore.getState().lists.library, !!app.query('button', 'See the difference')]).toEqual([
    isRead,
    isRead,
  ]);
});

test('a line of qualities brings their changes', async () => {
  const app = await openSheet(psionist('Ada'));
  await addLine(app, 'feat', 'Alertness, DR 5/magic, fire resistance 10');
  expect((await app.sheet()).traits.map(({ changes }) => changes)).toEqual([
    undefined,
    [{ to: 'reduction', which: 'magic', value: 5 }],
    [{ to: 'resistance', which: 'fire', value: 10 }],
  ]);
});

test('Copy as a stat block fills the clipboard, or shows the text where it cannot', async () => {
  const ada = psionist('Ada', { privateNotes: 'Owes the duke' });
  const app = await openSheet(ada);
  await app.tap('More for this character');
  await waitFor(() => expect(app.button('Copy as a stat block').disabled).toBe(false));
  await app.tap('Copy as a stat block');
  const copied = await navigator.clipboard.readText();
  expect(copied).toMatch(/Ada.*Force Ward/s);
  expect(copied).not.toContain('duke');
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
  await app.tap('Copy as a stat block');
  expect(app.box('This browser would not copy').value).toBe(copied);
});
