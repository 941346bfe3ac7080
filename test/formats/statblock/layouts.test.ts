import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsedFrom, recognise } from '~/formats/import/recognise';
import { withAnswer } from '~/formats/statblock/draft';
import { readQualities } from '~/formats/statblock/fields/qualities';
import { offeredFullAttacks } from '~/rules/d20/rolls/attack';
import { threshold } from '~/rules/d20/sheet/numbers';
import { readingOf } from '../files';
import { PAGE } from '../powers/lists';
import {
  LATE,
  PARAGRAPH,
  PATHFINDER,
  PSIONIST,
  SIDE_BY_SIDE,
  TABLE,
  THIRD_EDITION,
  TYPED,
  wrapped,
} from './blocks';
import { creaturesIn } from './corpus';

const LAYOUTS = Object.entries({ TABLE, THIRD_EDITION, PARAGRAPH, LATE, PATHFINDER, TYPED });
const read = (text) => readingOf('Pasted text', text);
const charactersIn = async (text) => parsedFrom(await read(text)).contents.characters;
const changesOf = (traits) => traits.flatMap(({ changes = [] }) => changes);
const doubtsIn = (text) => creaturesIn(text)[0].doubts;

function expectTroll({ name, sheet, doubts }) {
  expect(name.toLowerCase()).toBe('bog troll');
  expect(sheet).toMatchObject({
    characterLevel: 7,
    classLevel: 0,
    hitPoints: 66,
    initiative: 1,
    ac: 17,
    touchAc: 10,
    flatFootedAc: 16,
    saves: { fortitude: 10, reflex: 3, will: -1 },
    scores: { str: 21, dex: 12, con: 20, int: 7, wis: 5, cha: 8 },
    skills: [
      { name: 'Listen', bonus: 4 },
      { name: 'Move Silently', bonus: 6 },
      { name: 'Swim', bonus: 13 },
    ],
    attacks: [
      { name: 'Claw', count: 2, bonus: 9, damage: '1d6+5', inFull: [1] },
      { name: 'Bite', bonus: 4, damage: '1d8+2 plus 1d4 acid', inFull: [1] },
      { name: 'Rock', bonus: 5, damage: '2d4+5', ranged: true, inFull: [2] },
    ],
  });
  expect(changesOf(sheet.traits).toSorted((a, b) => a.to.localeCompare(b.to))).toEqual([
    { to: 'reduction', which: 'slashing', value: 2 },
    { to: 'regeneration', which: 'fire and acid', value: 4 },
    { to: 'resistance', which: 'cold', value: 5 },
    { to: 'save', which: 'fortitude', value: 4, when: 'against disease' },
    { to: 'targetNote', which: 'is not affected by it', value: 1 },
  ]);
  expect(doubts.filter(({ text }) => !text.includes('worked out'))).toEqual([]);
}

function expectTrolls(text, count = 1) {
  const creatures = creaturesIn(text);
  expect(creatures).toHaveLength(count);
  creatures.forEach(expectTroll);
}

describe.each(LAYOUTS)('%s', (_name, text) => {
  test.each([
    ['as it is', text],
    ['with Windows line ends and blank lines', text.replaceAll('\n', ' \r\n\r\n')],
    ['with spaces that do not break', text.replaceAll(' ', '\u00a0')],
    ['under a page’s heading', `Home > Monsters\n\nMonsters of the Fens\n\n${text}`],
    [
      'over a description',
      `${text}\n\nSkills: A bog troll has a +4 bonus on Swim checks.\nIt is said to fear geese.`,
    ],
    [
      'as Markdown',
      `## ${text.replace(/(?<=\n|; )(Hit Dice:|Saves:|Initiative:|AC|Init|hp|Fort|Melee|Skills)(?=\s)/g, '**$1**')}`,
    ],
    ['with a bonus after a line break', text.replaceAll('1d6+5', '1d6\n+5').replaceAll('2d4+5', '2d4+\n5')],
    ['with a word in two', text.replace('regeneration', 'regen-\neration').replace('flat-', 'ﬂat-\n')],
  ])('is read %s', (_how, variant) => expectTrolls(variant));

  test('is read at any width of column', () => {
    for (let width = 32; width <= 100; width++) expectTrolls(wrapped(text, width));
  });

  test('stays in the notes', async () => {
    expect(await charactersIn(text)).toMatchObject([{ notes: text, role: 'npc' }]);
  });
});

test('blocks in any mix of layouts are read one by one', () => {
  const mix = fc.array(fc.constantFrom(...LAYOUTS.map(([, text]) => text)), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(mix, fc.constantFrom('\n', '\n\n', '\n-----\n'), (texts, gap) =>
      expectTrolls(texts.join(gap), texts.length),
    ),
    { numRuns: 60 },
  );
});

test.each([
  ['with tabs', SIDE_BY_SIDE],
  [
    'in Markdown',
    SIDE_BY_SIDE.replace(/^.*\t.*$/gm, (row) => `| ${row.replaceAll('\t', ' | ')} |`).replace(
      'Giant |\n',
      '$&|---|---|---|\n',
    ),
  ],
])('creatures side by side are read %s', (_how, text) => {
  const creatures = creaturesIn(text);
  expect(creatures).toMatchObject([
    {
      name: 'Wicker Child',
      sheet: { hitPoints: 15, initiative: 2, absentScores: ['con', 'int'] },
      doubts: [],
    },
    {
      name: 'Wicker Giant',
      sheet: { hitPoints: 84, touchAc: 7, attacks: [{ name: 'Slam', count: 2 }] },
      doubts: [],
    },
  ]);
  for (const { sheet } of creatures)
    expect(changesOf(sheet.traits)).toMatchObject([
      { to: 'lifeless', which: 'construct' },
      { to: 'vulnerability', which: 'fire' },
    ]);
});

test.each([
  ['hit points', `${SIDE_BY_SIDE}\n${PSIONIST}`, 'Ilsabet of the Reeds', { hitPoints: 51 }],
  ['initiative', 'Rat\nhp 1\nAC 14\n\nToad\nInit +3\nhp 2\nAC 15', 'Toad', { initiative: 3 }],
])('a block may open with %s, which the one before it has no label for', (_what, text, name, sheet) => {
  expect(creaturesIn(text).at(-1)).toMatchObject({ name, sheet });
});

test('a psionist has its level, Ranks and the library’s powers', async () => {
  const [ilsabet] = await charactersIn(PSIONIST);
  expect(ilsabet).toMatchObject({
    name: 'Ilsabet of the Reeds',
    role: 'pc',
    sheet: { classLevel: 9, characterLevel: 9, concentration: 14, money: { gp: 40 } },
  });
  expect(ilsabet.sheet.powers.map(({ name }) => name)).toEqual([
    'Pebble Shot',
    'Heave',
    'Force Ward',
    'Whisper',
  ]);
  expect(threshold(ilsabet).total).toBe(17);
  expect(doubtsIn(PSIONIST)).toEqual([]);
});

test.each([
  [
    'immunity to acid, fire, and sleep, scent',
    ['Immunity to acid', 'Immunity to fire', 'Immunity to sleep', 'Scent'],
  ],
  [
    'acid, cold, and fire resistance 20',
    ['Resistance to acid 20', 'Resistance to cold 20', 'Resistance to fire 20'],
  ],
  [
    'resistance to acid 5 and fire 10, SR 12',
    ['Resistance to acid 5', 'Resistance to fire 10', 'Spell resistance 12'],
  ],
  ['+2 turn resistance, undead traits, TrackB', ['+2 turn resistance', 'Undead', 'Track']],
  ['DR 5/—, fast healing 3', ['Damage reduction 5/–', 'Fast healing 3']],
])('the qualities “%s” are %j', (text, names) => {
  expect(readQualities(text).rows.map(({ name }) => name)).toEqual(names);
});

describe('the preview marks', () => {
  test.each([
    ['a missing save', LATE.replace(', Ref +3', ''), 'saves', 'Reflex was not found'],
    ['a second AC', LATE.replace('flat-footed 16', '$& or 19 in armour'), 'ac', '“or 19 in armour”'],
    ['hit points that are not given', TABLE.replace(' (66 hp)', ''), 'hitPoints', 'average'],
    ['hit points with no Hit Dice', LATE.replace(' (7 HD)', ''), 'hitPoints', 'Level was not found'],
    ['an attack with no bonus', LATE.replace('rock +5', 'rock'), 'attacks', '“rock (2d4+5)”'],
    ['damage that cannot be rolled', LATE.replace('2d4+5', '2d1+5'), 'attacks', '2d1+5'],
    ['a skill with no number', LATE.replace('Swim +13', 'Swim'), 'skills', '“Swim”'],
    ['a resistance with no number', LATE.replace('cold 5', 'cold'), 'traits', 'changes no number'],
    ['regeneration that nothing stops', LATE.replace(' (fire and acid)', ''), 'traits', 'gets past'],
    ['a figure past the limit', LATE.replace('AC 17', 'AC 1700'), 'ac', 'AC was not found'],
    ['a label that it does not know', LATE.replace('Immune', 'Hardness: 5\n$&'), 'notes', '“Hardness: 5”'],
    [
      'a second set of figures',
      `${LATE}\nWhen dry, it has these:\nAC 15\nhp 40\nFort +8`,
      'notes',
      'More figures',
    ],
    ['a power that the library lacks', PSIONIST.replace('heave', 'Moonfall'), 'psi', '“Moonfall”'],
  ])('%s', (_what, text, part, words) => {
    expect(doubtsIn(text)).toEqual([{ part, text: expect.stringContaining(words) }]);
  });
});

test('corrections and a count reach the characters', async () => {
  const reading = await read(LATE.replace(', Ref +3', ''));
  const corrections = {
    name: 'Sedge',
    figures: { reflex: 6, con: null },
    lists: { attack: 'club +8 (1d10+7)' },
  };
  const draft = withAnswer(reading.draft, reading.draft.read[0].key, { corrections, count: 2 });
  const sheet = { saves: { reflex: 6 }, absentScores: ['con'], attacks: [{ name: 'Club' }] };
  expect(parsedFrom({ ...reading, draft }).contents.characters).toMatchObject([
    { name: 'Sedge 1', sheet },
    { name: 'Sedge 2', sheet },
  ]);
});

describe('refusals', () => {
  const inBox = (text) =>
    recognise(
      new File([text], 'Pasted text'),
      async () => ({ packs: [], library: [] }),
      undefined,
      'Stat block',
    );
  const FIFTH = `Fen Lurker\nLarge giant, chaotic evil\nArmor Class 14 (natural armor)\nHit Points 68 (8d10 + 24)\nSpeed 30 ft.\nSenses passive Perception 11\nChallenge 4 (1,100 XP)\nClaw. Melee Weapon Attack: +6 to hit, reach 5 ft.`;

  test.each([
    [FIFTH, 'fifth edition'],
    [`${LATE}\n\n${FIFTH}`, 'Take out “Fen Lurker”'],
    [
      'Fen Lurker Creature 4\nStr +4, Dex +1, Con +3\nAC 20; Fort +12, Ref +8, Will +6\nHP 70',
      'Pathfinder 2',
    ],
    ['ST 14; DX 11; IQ 8; HT 12\nHP 14; Will 9', 'GURPS'],
    ['The troll has many hit points, and a fair AC.', 'not a stat block'],
    [PAGE, 'not a stat block'],
    ['Rat\nhp 1\nAC 14\n'.repeat(1_001), '1,000 stat blocks'],
    [`${LATE}\n${'word '.repeat(400_000)}`, '2,000,000 characters'],
  ])('say why (%#)', (text, words) => expect(inBox(text)).rejects.toThrow(words));

  test('a file in fifth edition says so too', () => expect(read(FIFTH)).rejects.toThrow('fifth edition'));
});

test('the example in the docs is read with nothing to check', () => {
  const [, text] = /```text\n(.*?)```/s.exec(readFileSync('docs/stat-blocks.md', 'utf8'));
  const [{ doubts, sheet }] = creaturesIn(text);
  expect(doubts).toEqual([]);
  expect(sheet).toMatchObject({ classLevel: 5, hitPoints: 31, powers: [{ name: 'Force Ward' }] });
});

test('a lone attack is offered as a full attack only when it comes first', () => {
  const [{ sheet }] = creaturesIn('hp 9, AC 12\nMelee club +3 (1d6) or rock +2 (1d4) or 2 fists +3 (1d3)');
  expect(offeredFullAttacks(sheet.attacks).map(({ attacks }) => attacks[0].name)).toEqual(['Club', 'Fist']);
});
