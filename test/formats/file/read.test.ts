import { expect, test } from 'vitest';
import { jsonSchema } from '~/formats/file/json-schema';
import { checkSize, FILE_LIMITS } from '~/formats/file/limits';
import { sample, use } from '../../rules/d20/psionist';
import { entry, readText, telepath } from '../files';

function fileWith(edit = (_file, _character) => {}) {
  const file = { app: 'mindkeep', format: 1, kind: 'characters', savedAt: 5, characters: [telepath()] };
  edit(file, file.characters[0]);
  return JSON.stringify(file);
}

test.each([
  ['nothing', ' \n', 'It is empty.'],
  ['a cut file', fileWith().slice(0, 400), 'probably cut short'],
  ['a stray comma', fileWith().replace('}', ',}'), 'Its text is damaged'],
  ['other JSON', '{"name":"left-pad"}', 'It is JSON, but not a file that Mindkeep can read.'],
  ['another encoding', Buffer.from(fileWith().replace('Mira', 'Zoë'), 'latin1'), 'It is not UTF-8 text'],
  [
    'a linked character’s id',
    fileWith((_, c) => Object.assign(c, { id: 'linked:a:0' })),
    'keeps for linked tablets',
  ],
  ['deep nesting', '['.repeat(100_000), 'more than 64 levels deep'],
  ['an endless list', `[${'{},'.repeat(FILE_LIMITS.items)}{}]`, 'more than 500,000 items'],
])('refuses %s', async (_what, text, message) => {
  await expect(readText(text)).rejects.toThrow(message);
});

test.each([
  [(file) => Object.assign(file, { format: 99, kind: 'new' }), 'newer version of Mindkeep (format 99;'],
  [(_, c) => Object.assign(c, { format: 7 }), 'newer version of Mindkeep (format 7;'],
  [
    (file) => Object.assign(file, { characters: {} }),
    'Characters should be a list, but is a group of fields.',
  ],
  [
    (file) => (file.characters = Array(10_001).fill(0)),
    'It has a list of more than 10,000 characters, which is the limit.',
  ],
  [(file) => (file.characters = Array(10_000).fill(0)), 'Characters › number 1 '],
  [(_, c) => delete c.name, 'Characters › number 1 › Name is missing.'],
  [(_, c) => (c.system = 'fate'), 'Mira › System should be “d20” or “gurps”, but is “fate”.'],
  [(_, c) => (c.sheet.attributes.iq = 'high'), 'Sheet › Attributes › IQ should be a number, but is “high”.'],
  [
    (_, c) => (c.sheet.abilities[1].level = -2),
    'Abilities › Telesend › Level should be at least 0, but is −2.',
  ],
  [(_, c) => (c.play.clock = 0.5), 'In play › Game clock should be a whole number, but is 0.5.'],
  [(_, c) => (c.notes = 'x'.repeat(100_001)), 'Notes has 100,001 characters, and the limit is 100,000.'],
  [(_, c) => (c.portrait = 'https://example.com/a.png'), 'Portrait is not in a form that Mindkeep keeps'],
  [
    (_, c) => c.sheet.powers.pop(),
    'Sheet has an ability, skill or technique whose power or skill is missing.',
  ],
  [(file) => file.characters.push(telepath({ name: 'Kel' })), 'Mira and Kel differ but have the same id'],
])('names the field that is wrong (%#)', async (edit, message) => {
  await expect(readText(fileWith(edit))).rejects.toThrow(message);
});

test('brackets and quotes inside text count for nothing', async () => {
  const notes = `\\"${'['.repeat(100)}\\`;
  const { contents } = await readText(fileWith((_, c) => Object.assign(c, { notes })));
  expect(contents.characters[0].notes).toBe(notes);
});

test('reads a character copied from a chat with its code fence', async () => {
  expect(await readText(`\`\`\`json\n${fileWith()}\n\`\`\`\n`)).toEqual(await readText(fileWith()));
});

test('refuses a file by its size alone', () => {
  expect(() => checkSize(FILE_LIMITS.bytes)).not.toThrow();
  expect(() => checkSize(200_000_000)).toThrow('It is 200 MB, and Mindkeep reads files of up to 128 MB.');
});

test('reports each unknown field once', async () => {
  const text = fileWith((file, character) => {
    file.campaign = 'Embers';
    for (const ability of character.sheet.abilities) ability.colour = 'red';
  }).replace('"name"', '"__proto__":{"x":1},"name"');
  const { notes, contents } = await readText(text);
  expect(notes).toEqual([
    'Unknown fields will be left out: “__proto__” in Characters; “campaign”; “colour” in Characters › Sheet › Abilities.',
  ]);
  expect(contents.characters).toEqual([telepath()]);
});

test('mends repeats and loose ends, and says so', async () => {
  const definition = { name: 'ESP', keyAbility: 'wis' };
  const { contents, notes } = await readText(
    fileWith((file) => {
      file.characters.push(telepath());
      file.journal = [entry(1), entry(1), entry(2, 'gone')];
      file.library = [{ format: 1, kind: 'discipline', id: 'esp', packId: 'lost', definition }];
    }),
  );
  expect(contents).toMatchObject({
    characters: [{ id: 'mira' }],
    journal: [entry(1)],
    packs: [{ id: 'lost', name: 'Recovered' }],
  });
  expect(notes).toEqual([expect.stringMatching(/^1 journal entry will/), expect.stringMatching(/Recovered/)]);
});

const keeping = (abilityId) => ({ kept: [{ abilityId, level: 1, subject: '', since: 0, dueIn: 0 }] });

test.each([
  ['an ability that is not on the sheet', keeping('gone'), {}],
  ['a skill’s id in place of an ability’s', keeping('telesend-skill'), {}],
  ['more QP spent than there are', { spent: { qp: 40, reserve: 0, fp: 0, hp: 0 } }, { qp: 12 }],
])('mends a play state with %s', async (_what, play, spent) => {
  const { contents, notes } = await readText(fileWith((_, c) => Object.assign(c.play, play)));
  const mended = telepath();
  Object.assign(mended.play.spent, spent);
  expect(contents.characters).toEqual([mended]);
  expect(notes).toEqual([expect.stringMatching(/^Mira’s play state does not fit the sheet/)]);
});

test('leaves a roll that waits for the player’s word as it is', async () => {
  const { character } = use(sample(), 'Hurl', {}, 9, 2);
  const { contents, notes } = await readText(fileWith((file) => (file.characters = [character])));
  expect([contents.characters[0].play.undecided.power, notes]).toEqual(['Hurl', []]);
});

test('the JSON Schema carries the fields and limits of the app’s own schemas', () => {
  const { properties, required } = jsonSchema();
  expect(required).toEqual(['app', 'format', 'kind', 'savedAt']);
  expect(properties.characters.maxItems).toBe(FILE_LIMITS.characters);
  expect(properties.packs.items.properties.name).toEqual({ type: 'string', maxLength: 200 });
});
