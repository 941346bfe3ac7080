import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '~/formats/digest';
import { copiesOf, holdingsOf, withCopy } from '~/formats/packs/copies';
import { characterFromFoe, foeFrom } from '~/formats/packs/foes';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { indexOf, search } from '~/formats/packs/search';
import { packNameLack, shelfOf, techniquesOf } from '~/formats/packs/shelf';
import { originOf } from '~/formats/packs/system-rows';
import { updatesFor, withOrigin, withUpdate } from '~/formats/packs/updates';
import { DEFAULT_RULINGS } from '~/rules/character';
import { definePower } from '~/rules/d20/psi/power';
import { newD20Character } from '~/rules/d20/sheet/build';
import { defineAbility } from '~/rules/gurps/psi/ability';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';
import { reviseSkill } from '~/rules/gurps/sheet/revise';
import { readable } from '~/schema/migrate';

const pack = packNamed('Ours');
const entries = entriesOf(pack, [
  { kind: 'discipline', definition: { name: 'Dreaming', keyAbility: 'wis' } },
  {
    kind: 'power',
    definition: definePower({ name: 'Rêverie', discipline: 'Dreaming', description: 'A quiet nap.' }),
  },
  {
    kind: 'ability',
    definition: defineAbility({ name: 'Quiet Jolt', power: 'Telepathy', skill: null, pointsByLevel: [5, 9] }),
  },
  { kind: 'skill', definition: { name: 'Jolt', power: 'Telepathy', attribute: 'will', difficulty: 'hard' } },
  {
    kind: 'technique',
    definition: {
      name: 'Twice',
      skill: 'Jolt',
      difficulty: 'hard',
      penalty: 4,
      universal: null,
      description: '',
    },
  },
]);
const [discipline, power, ability, skill, technique] = entries;
const shelf = shelfOf([pack], entries);

let made = 0;
const newId = () => `id${++made}`;
const stamp = { id: 'one', now: 0 };
const psionist = withCopy(newD20Character('Ash', stamp, DEFAULT_RULINGS.d20), power, shelf, newId);
const novice = newGurpsCharacter('Bay', stamp, DEFAULT_RULINGS.gurps);
const psi = [skill, ability, technique].reduce(
  (character, entry) => withCopy(character, entry, shelf, newId),
  novice,
);

const edited = (entry, changes) =>
  shelfOf(
    [pack],
    entries.map((one) => (one === entry ? { ...one, definition: { ...one.definition, ...changes } } : one)),
  );

const accepting = (character, changed) =>
  withUpdate(character, updatesFor(character, changed)[0], changed, newId).sheet;

test('a power brings its discipline, with the library’s key ability', () => {
  expect(psionist.sheet.disciplines.at(-1)).toMatchObject({ name: 'Dreaming', keyAbility: 'wis', ranks: 0 });
  expect(entries.map(holdingsOf(psionist)).map(({ has }) => has)).toEqual([true, true, false, false, false]);
  expect(() => withCopy(psionist, ability, shelf, newId)).toThrow('other system');
});

test('an ability finds its skill and techniques elsewhere in the library', () => {
  const { sheet } = withCopy(novice, ability, shelf, newId);
  expect(sheet.skills).toMatchObject([{ id: sheet.abilities[0].skillId, name: 'Jolt', attribute: 'will' }]);
  expect(techniquesOf(shelf, 'jolt')).toEqual([technique]);
});

test.each([
  [psionist, power, { drain: 4, discipline: 'ESP' }],
  [psionist, discipline, { name: 'Dream Craft', keyAbility: 'cha' }],
  [psi, ability, { qpCost: 2, skill: { name: 'Jolt', attribute: 'per', difficulty: 'hard' } }],
  [psi, skill, { attribute: 'iq', power: 'ESP' }],
  [psi, technique, { penalty: 2 }],
])(
  'a changed entry is offered once, and reaches the same row if accepted (%#)',
  (character, entry, changes) => {
    expect(updatesFor(character, shelf)).toEqual([]);
    const changed = edited(entry, changes);
    const [update, ...others] = updatesFor(character, changed);
    expect(others).toEqual([]);

    const accepted = withUpdate(character, update, changed, newId);
    expect(copiesOf(accepted).map(({ rowId }) => rowId)).toEqual(
      copiesOf(character).map(({ rowId }) => rowId),
    );
    expect(copiesOf(accepted).find(({ rowId }) => rowId === update.copy.rowId).item.definition).toEqual(
      update.offered,
    );
    expect(updatesFor(accepted, changed)).toEqual([]);

    const declined = withOrigin(character, update.copy, originOf(update.entry));
    expect(copiesOf(declined).map(({ item }) => item)).toEqual(copiesOf(character).map(({ item }) => item));
    expect(updatesFor(declined, changed)).toEqual([]);
  },
);

test.each([
  [9, 12],
  [7, 7],
])('at level 2 for %i points, a new price list makes it %i', (points, after) => {
  const character = {
    ...psi,
    sheet: { ...psi.sheet, abilities: [{ ...psi.sheet.abilities[0], level: 2, points }] },
  };
  const changed = edited(ability, { pointsByLevel: [6, 12] });
  expect(accepting(character, changed).abilities).toMatchObject([
    { level: 2, points: after, skillId: psi.sheet.skills[0].id },
  ]);
});

test('a changed discipline keeps its Ranks and its powers', () => {
  const ranked = structuredClone(psionist);
  ranked.sheet.disciplines.at(-1).ranks = 3;
  const { disciplines, powers } = accepting(ranked, edited(discipline, { keyAbility: 'cha' }));
  expect(disciplines.at(-1)).toMatchObject({ id: powers[0].disciplineId, keyAbility: 'cha', ranks: 3 });
});

test.each([
  ['moves to another power', { power: 'ESP' }, 'Hush'],
  ['is renamed with its skill', { name: 'Lull' }, 'Lull'],
  ['is renamed without it', { name: 'Lull' }, 'Hush'],
])('an ability that %s keeps its trained skill', (_how, changes, skillName) => {
  const library = (fields) =>
    shelfOf(
      [pack],
      [{ ...ability, definition: defineAbility({ name: 'Hush', power: 'Telepathy', ...fields }) }],
    );
  const bought = withCopy(novice, library().entries[0], library(), newId);
  const trained = { ...bought, sheet: reviseSkill(bought.sheet, bought.sheet.skills[0].id, { points: 8 }) };
  const skill = { name: skillName, attribute: 'iq', difficulty: 'hard' };
  const { abilities, skills } = accepting(trained, library({ ...changes, skill }));
  const [{ skillId, powerId }] = abilities;
  expect(skills).toMatchObject([{ id: skillId, powerId, name: skillName, points: 8 }]);
});

test('an ability that the library gives another skill takes that one', () => {
  const skill = { name: 'Zap', attribute: 'per', difficulty: 'hard' };
  const { abilities, skills } = accepting(psi, edited(ability, { skill }));
  expect(skills).toMatchObject([{ name: 'Jolt' }, { ...skill, id: abilities[0].skillId }]);
});

test('search ignores case and accents, needs every word, and puts names first', () => {
  const found = (query, wanted = () => true) => search(indexOf(entries), query, wanted);
  expect(found('REVER nap')).toEqual([power]);
  expect(found('quiet')).toEqual([ability, power]);
  expect(found('jolt', ({ kind }) => kind !== 'skill')).toEqual([ability, technique]);
});

test('a power that only shares its name with one on the sheet is still offered', () => {
  const twin = { ...power, id: 'twin' };
  const rival = { ...twin, definition: { ...power.definition, drain: 9 } };
  expect(holdingsOf(psionist)(twin)).toEqual({ has: true });
  expect(holdingsOf(psionist)(rival)).toMatchObject({
    has: false,
    namesake: { rowId: psionist.sheet.powers[0].id },
  });
});

test.each([
  [' ', 'a name'],
  [' OURS', 'a name that no other pack has'],
  ['Mindkeep’s starter powers', 'a name that no other pack has'],
  ['Theirs', undefined],
])('a pack called “%s” lacks %s', (name, lack) => {
  expect(packNameLack({ ...pack, id: 'other', name }, [pack])).toBe(lack);
});

test('a copy made in format 1 does not read as changed', () => {
  const { library } = JSON.parse(
    readFileSync(new URL('../../fixtures/format-1/backup.json', import.meta.url), 'utf8'),
  );
  const migrated = readable('library', library);
  expect(migrated.map((entry) => originOf(entry).digest)).toEqual(
    library.map(({ definition }) => digest(definition)),
  );
});

test('a foe comes out of the library rested, as an NPC without private notes', () => {
  const hurt = { ...psi, privateNotes: 'A spy', play: { ...psi.play, spent: { ...psi.play.spent, hp: 4 } } };
  expect(characterFromFoe(foeFrom(hurt), stamp, DEFAULT_RULINGS)).toEqual({ ...psi, role: 'npc' });
});

test.each([
  ['powers', power, psionist],
  ['abilities', ability, psi],
])('an effect that left the library leaves its copy among the %s', (list, entry, character) => {
  const onUser = { name: 'Calm', changes: [], lasts: null };
  const calmed = { ...character, sheet: accepting(character, edited(entry, { onUser })) };
  expect(calmed.sheet[list][0].onUser).toEqual(onUser);
  expect(accepting(calmed, shelf)[list][0]).not.toHaveProperty('onUser');
});

test('a library change and a change on the sheet are both kept, and a field that both changed is a choice', () => {
  const mine = structuredClone(psionist);
  Object.assign(mine.sheet.powers[0], { description: 'My own words', rank: 2 });
  expect(accepting(mine, edited(power, { drain: 4 })).powers).toMatchObject([
    { drain: 4, description: 'My own words', rank: 2 },
  ]);

  const changed = edited(power, { rank: 3 });
  const asked = updatesFor(mine, changed)[0].questions.filter(({ asked }) => asked);
  expect(asked).toMatchObject([{ path: ['rank'], answer: 'skip' }]);
  const [{ offered }] = updatesFor(mine, changed, { [asked[0].key]: 'replace' });
  expect(offered).toMatchObject({ rank: 3, description: 'My own words' });
});

test('a copy from before fields were remembered follows the library only if it is unedited', () => {
  const old = structuredClone(psionist);
  delete old.sheet.powers[0].origin.fields;
  const changed = edited(power, { drain: 4 });
  expect(accepting(old, changed).powers[0].drain).toBe(4);
  old.sheet.powers[0].description = 'My own words';
  expect(updatesFor(old, changed)[0].questions).toMatchObject([
    { path: ['drain'], asked: true, answer: 'skip' },
    { path: ['description'], asked: true, answer: 'skip' },
  ]);
});

test('“zoe” finds Zoë', () => {
  const zoe = { ...power, definition: { ...power.definition, name: 'Zoë’s Gift' } };
  expect(search(indexOf([zoe]), 'zoes', () => true)).toEqual([zoe]);
});
