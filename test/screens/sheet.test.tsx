// @vitest-environment jsdom
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { db } from '~/storage/db';
import { psionist, telepath, warded } from '../party';
import { openApp, screen, within } from './app';

const openSheet = (character) => openApp(`/characters/${character.id}/sheet`, { characters: [character] });
const stored = async (id) => (await db.characters.get(id)).sheet;

async function unfold(app, title) {
  await app.tap(within(app.get('dialog')).getByText(title));
  await app.settle();
}

async function add(app, noun, name) {
  await app.tap(`New ${noun}`);
  await app.fill('Name', name);
  await app.tap(`Add ${noun}`);
}

describe('what an edit causes', () => {
  test('passing out is said on the sheet, until it is undone', async () => {
    const app = await openSheet(warded('Ada', 6));
    await app.tap('Decrease Constitution');
    expect(app.text('status')).toMatch(/Constitution 13.*pass(es|ed) out/i);
    await app.tap('Undo');
    expect(app.query('status')).toBeNull();
  });

  test('the end of a held power is said in the dialog that caused it', async () => {
    const app = await openSheet(warded('Ada'));
    await app.tap('Edit Force Ward', 'Granted');
    expect(within(app.get('dialog')).getByRole('status').textContent).toContain('Force Ward');
    app.expectMeters({ Strain: 0 });
  });
});

describe('a power’s editor', () => {
  test('keeps Drain and range through Granted and Touch', async () => {
    const app = await openSheet(psionist('Ada'));
    await app.tap('Edit Daze', 'Granted', 'Touch', 'Activated', 'In feet');
    expect((await stored('ada')).powers.find(({ name }) => name === 'Daze')).toMatchObject({
      drain: 3,
      range: 30,
    });
  });

  test('gives it an effect, and takes it away whole', async () => {
    const app = await openSheet(psionist('Ada'));
    const hurl = async () => (await stored('ada')).powers.find(({ name }) => name === 'Hurl');
    await app.tap('Edit Hurl');
    await unfold(app, 'Effects');
    await app.press('checkbox', 'Effect on a target');
    await app.fill('Effect’s name', 'Winded');
    expect((await hurl()).onTarget).toMatchObject({ name: 'Winded' });
    await app.press('checkbox', 'Effect on a target');
    expect(await hurl()).not.toHaveProperty('onTarget');
  });
});

test.each([
  [psionist, 'Edit Telepathy', 'esp', 'disciplines'],
  [psionist, 'Edit Hurl', 'Far  hand', 'powers'],
  [telepath, 'Edit Telepathy', 'Psychokinesis', 'powers'],
  [telepath, 'Edit Suggestion 3', 'Telesend', 'abilities'],
])('%#: a rename onto another row changes nothing', async (make, button, name, list) => {
  const character = make('Ada');
  const app = await openSheet(character);
  await app.tap(button);
  const box = app.query('textbox', 'Name') ?? app.get('combobox', 'Name');
  await app.user.clear(box);
  expect(app.text('alert')).toBe('Give it a name.');
  await app.settle();
  expect(app.button('Undo').textContent).not.toContain('Edit');
  await app.user.type(box, name);
  await app.settle();
  expect(app.text('alert')).toContain('is already on the sheet');
  expect(box.value).toBe(name);
  expect((await stored('ada'))[list]).toEqual(character.sheet[list]);
});

describe('Level up', () => {
  test('is one step: hit points, a save, the Rank and a power that it opens', async () => {
    const character = psionist('Ada');
    const app = await openSheet(character);
    await app.tap('Level up');
    await unfold(app, 'Saves and Concentration');
    await app.tap('Increase Will gained', 'ESP 1', 'Dowse');
    expect(app.text('dialog')).toContain('Hit points 29 → 35 · Threshold 12 → 13');
    await app.reload();
    await app.tap('Level up', 'Go up to level 6');
    const sheet = await stored('ada');
    expect(sheet).toMatchObject({ classLevel: 6, characterLevel: 6, hitPoints: 35, saves: { will: 7 } });
    expect(sheet.disciplines.find(({ name }) => name === 'ESP').ranks).toBe(1);
    expect(sheet.powers.at(-1).name).toBe('Dowse');
    await app.tap('Undo Level up');
    expect(await stored('ada')).toEqual(character.sheet);
  });

  test('in another class gives no Rank, power or Threshold, whatever was picked first', async () => {
    const character = psionist('Ada');
    const app = await openSheet(character);
    await app.tap('Level up', 'ESP 1', 'Dowse', 'Another class', 'Go up to level 6');
    expect(await stored('ada')).toEqual({ ...character.sheet, characterLevel: 6, hitPoints: 35 });
  });

  test('warns first when more Strain for missed days would pass the character out', async () => {
    const character = psionist('Ada');
    character.sheet.thresholdModifiers = [{ label: 'Torc', value: -2 }];
    character.play.missedDays = 2;
    const app = await openSheet(character);
    await app.tap('Level up');
    expect(app.text('dialog')).toMatch(/If you level up now:.*pass(es|ed) out/i);
  });

  test('for GURPS awards points, and shows what is unspent', async () => {
    const app = await openSheet(telepath('Bo'));
    const unspent = () =>
      Number(
        app
          .button(/unspent/)
          .textContent.replace('−', '-')
          .match(/-?\d+/)[0],
      );
    const before = unspent();
    await app.tap('Award points', 'Increase Points earned', 'Award 4 points');
    expect(unspent()).toBe(before + 4);
    expect((await stored('bo')).budget).toBe(304);
  });
});

describe('attacks, skills and gear', () => {
  test('a bad formula or weight is pointed at, and changes nothing', async () => {
    const app = await openSheet(psionist('Ada'));
    await add(app, 'attack', 'Sling');
    await app.fill('Damage', '1d4');
    await app.user.tab();
    await app.user.type(app.box('Damage'), '+2+q');
    await app.settle();
    expect(app.text('alert')).toContain('see “q”, at character 7');
    expect((await stored('ada')).attacks.at(-1)).toMatchObject({ name: 'Sling', damage: '1d4' });

    await app.tap('Done');
    await add(app, 'item', 'Bullets');
    await app.fill('Quantity', '10');
    await app.fill('Weight of one', '0,5');
    await app.user.tab();
    await app.user.type(app.box('Weight of one'), 'x');
    expect(app.text('alert')).toContain('Write a number');
    await app.tap('Done');
    expect(app.button('Edit Bullets ×10').textContent).toContain('5 lb');
  });

  test('a GURPS weapon follows its skill, Parry included, and keeps its level when the skill goes', async () => {
    const app = await openSheet(telepath('Bo'));
    await add(app, 'other skill', 'Staff');
    await app.tap('Done');
    await add(app, 'attack', 'Oak staff');
    await app.choose('Rolled against', 'Staff');
    await app.tap('Increase Parry', 'Done');
    expect(app.button('Edit Oak staff').textContent).toContain('Parry 8');
    await app.tap('Edit Staff');
    await app.fill('Points', '4');
    await app.tap('Delete');
    expect((await stored('bo')).attacks.at(-1)).toMatchObject({ skillId: null, level: 12, parry: 9 });
  });

  test('a typed Basic Speed moves Dodge, and still follows DX', async () => {
    const app = await openSheet(telepath('Bo'));
    await app.fill('Basic Speed', '6');
    expect(app.box('Dodge').value).toBe('9');
    await app.tap('Increase DX');
    expect(app.box('Basic Speed').value).toBe('6.25');
  });
});

test('editing a d20 sheet: starters, disciplines, Threshold modifiers, notes and rulings', async () => {
  const app = await openSheet(psionist('Ada'));
  await app.tap('Starter powers', 'ESP', 'Dowse', 'Dowse', 'Done');
  expect(screen.getByRole('button', { name: /^Edit Dowse/ }).textContent).toContain('Needs Rank 1');

  await add(app, 'discipline', 'esp');
  expect(app.text('alert')).toContain('already on the sheet');
  await app.fill('Name', 'Dreaming');
  await app.tap('Add discipline', 'Wisdom', 'Done', 'Increase Dreaming Ranks');
  expect(app.button('Edit Dreaming').textContent).toContain('Wisdom +2');
  expect(app.text('main')).toContain('1 Rank over the budget of 5');
  await app.tap('Edit Telepathy', 'Delete with 3 powers');
  expect(app.query('button', 'Edit Daze')).toBeNull();
  await app.tap('Undo Delete Telepathy', 'New modifier');
  await app.fill('Modifier 1', '-2');
  await app.fill('Private notes', 'Owes the duke');
  app.expectMeters({ Threshold: 10 });
  await app.tap(screen.getByText('The same as the defaults'));
  await app.tap(within(await app.find('group', '14. Class level')).getByRole('button', { name: 'No' }));
  app.expectMeters({ Threshold: 5 });

  await app.reload();
  expect(app.box('Private notes').value).toBe('Owes the duke');
  expect(app.text('main')).toContain('Different from the defaults');
});

test('editing a GURPS sheet: abilities, techniques and other traits', async () => {
  const app = await openSheet(telepath('Bo'));
  await app.tap('New ability');
  await app.choose('Power', 'Vampirism');
  await app.fill('Find an ability', 'Leech');
  await app.tap('Add “Leech” to Vampirism');
  await app.fill('Name', 'Siphon');
  await app.fill('Damage', '1d fat');
  await app.press('checkbox', 'Once per level');
  await app.tap('Done');
  expect((await stored('bo')).abilities.at(-1).damage).toEqual({ formula: '1d fat', perLevel: true });
  expect(app.query('button', /^Explain\s*Siphon skill\s*Skill\s*12/)).not.toBeNull();
  expect(app.text('main')).toContain('Vampirism is a rare power');
  await app.tap('NPC');
  expect(app.text('main')).not.toContain('Vampirism is a rare power');

  await app.tap('Edit Suggestion skill');
  await app.fill('Jam points', '3');
  await app.fill('Adjustment', '-1');
  await app.tap('Done');
  expect(app.button('Edit Suggestion skill').textContent).toContain('adjusted −1');
  expect(app.query('button', /^Explain\s*Jam\s*Level\s*12/)).not.toBeNull();

  await add(app, 'trait', 'Shy');
  await app.fill('Points', '-5');
  await app.tap('Done', /^Explain\s*Other traits/);
  expect(app.text('dialog')).toContain('Shy−5');
  await app.tap('Close', 'Edit Suggestion 3', 'Delete with its skill');
  expect(app.query('button', 'Edit Jam')).toBeNull();
});

test('two powers may each have an ability of one name, and neither has it twice', async () => {
  const app = await openApp('/new');
  await app.tap('GURPS');
  for (const button of ['Sleep (Psychic Healing)', 'Add “Sleep” to Telepathy', 'Sleep (Psychic Healing)']) {
    await app.fill('Find an ability', 'Sleep');
    await app.tap(button);
  }
  expect(app.text('main')).toContain('Telepathy already has Sleep.');
  expect(screen.getAllByRole('group', { name: 'Sleep' })).toHaveLength(2);
});

test('New character survives Back and a reload, and is blank again once made', async () => {
  const app = await openApp('/characters');
  await app.go('New character');
  await app.fill('Name', 'Ada');
  await app.tap('Increase Telepathy', 'Increase AC');
  await add(app, 'skill', 'Spot');
  await app.tap('Increase Total bonus', 'Done');
  await app.back();
  await app.go('New character');
  await app.reload();
  await app.tap('Create and play');
  await app.find('heading', 'Ada');
  const [{ sheet }] = await db.characters.toArray();
  expect(sheet).toMatchObject({ powers: [], ac: 11, skills: [{ name: 'Spot', bonus: 1 }] });
  expect(sheet.disciplines.find(({ name }) => name === 'Telepathy').ranks).toBe(1);
  await app.reload('/new');
  expect(app.box('Name').value).toBe('');
});

test('the dice tray rolls a long formula, and a die’s button means that one die', async () => {
  const app = await openApp('/characters');
  await app.tap('Dice tray', '3d6', 'd20');
  expect(app.box('Formula').value).toBe('d20');
  await app.fill('Formula', '1d8+2d6+3');
  await app.tap('Increase How many');
  await app.fill('Real dice', '11');
  await app.tap('Roll');
  expect(app.text('status')).toMatch(/^14 2d8 \+ 2d6/);
  await app.fill('Formula', '2d6 + q');
  await app.tap('Roll');
  expect(app.text('alert')).toContain('at character 7');
});

test('the printed sheet has attacks, skills and gear, and no private notes', async () => {
  const character = telepath('Bo', { notes: 'Likes cats', privateNotes: 'Owes the duke' });
  await openApp('/characters/bo/print', { characters: [character] });
  const paper = screen.getByRole('article', { name: 'Printed sheet' }).textContent;
  expect(paper).toMatch(/Dodge.*8.*Knife.*imp.*11.*Diplomacy.*12.*Gear.*Likes cats/);
  expect(paper).not.toContain('duke');
});

test('in an installed iOS app, Print hands the paper to the share sheet, with names kept as text', async () => {
  const share = vi.fn(async () => {});
  Object.assign(navigator, { standalone: true, share });
  onTestFinished(() => {
    delete navigator.standalone;
    delete navigator.share;
  });
  const character = psionist('<b>Ada', { id: 'ada', privateNotes: 'Owes the duke' });
  const app = await openApp('/characters/ada/print', { characters: [character] });
  await app.tap('Print');
  const [file] = share.mock.calls[0][0].files;
  const page = await file.text();
  expect(file.name).toBe('b-Ada.html');
  expect(page).toMatch(/&lt;b&gt;Ada.*Force Ward/s);
  expect(page).not.toContain('duke');
});
