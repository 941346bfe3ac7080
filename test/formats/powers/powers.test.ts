import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STARTER_POWERS } from '~/content/starter-powers';
import { leftToFix, parsedFrom } from '~/formats/import/recognise';
import { packNameOf, powersOf, withAnswers } from '~/formats/powers/draft';
import { writeEffect } from '~/formats/powers/effect-cell';
import { powersCsv, templateCsv } from '~/formats/powers/write-table';
import { definePower } from '~/rules/d20/psi/power';
import { readingOf } from '../files';
import { CSV, PAGE } from './lists';

const read = (text) => readingOf('Pasted text', text);
const definitions = (reading) => parsedFrom(reading).contents.library.map((entry) => entry.definition);
const powersIn = async (text) => definitions(await read(text));
const stats = (power) => [
  power.name.toLowerCase(),
  power.discipline,
  power.rank,
  power.drain,
  power.maintained,
  power.range,
];
const asItems = (powers) => powers.map((definition) => ({ kind: 'power', definition }));

describe('a discipline page', () => {
  const STATS = [
    ['hunch', 'Telepathy', 1, null, false, 'personal'],
    ['murmur', 'Telepathy', 1, 0, true, 25],
    ['far call', 'Telepathy', 3, 2, true, 'unlimited'],
    ['borrowed eyes', 'Telepathy', 3, 1, false, 'touch'],
  ];

  test.each([
    ['as it comes', PAGE],
    ['in capitals', PAGE.toUpperCase()],
    ['in lower case', PAGE.toLowerCase()],
    ['without blank lines', PAGE.replaceAll('\n\n', '\r\n')],
    ['spaced out', PAGE.replaceAll(' ', ' \u00a0\t').replaceAll('\n', ' \n\n ')],
    [
      'squeezed',
      PAGE.replace(/, (?=Drain|Maintained|Range \w+\n)/g, ',').replace(/(Telepathy|Drain) (\d)/g, '$1$2'),
    ],
    ['without commas', PAGE.replace(/, (?=Drain|Maintained|Range)/g, ' ')],
    ['with colons and units', PAGE.replaceAll('Drain ', 'Drain: ').replace('25', '25 ft.')],
    ['with a name on its stat line', PAGE.replace('Far Call\nTele', 'Far Call: Tele')],
    ['with its stat lines wrapped', PAGE.replaceAll(', Range', ',\nRange').replace('Drain 0', 'Drain\n0')],
    ['with a line for each figure', PAGE.replace(/, (?=Drain|Maintained|Range)/g, '\n')],
    ['as Markdown', PAGE.replace('Far Call\n', '### Far Call\n').replace(/^Telepathy \d.*/gm, '*$&*')],
    ['with a granted power marked so', PAGE.replace('Telepathy 1\n', 'Telepathy 1 (granted)\n')],
    ['with its stat line in brackets', PAGE.replace(/\n(Telepathy \d.*)/g, ' ($1)')],
    ['quoted', PAGE.replace(/^Telepathy \d/gm, '> $&')],
    ['with bold labels', PAGE.replace(/(Telepathy|Drain) (\d)/g, '**$1** $2')],
    ['as bullets', PAGE.replace(/^Telepathy \d/gm, '- $&').replace(/, (?=Drain|Maintained|Range)/g, '\n- ')],
    ['with other labels among its figures', PAGE.replaceAll(', Drain ', '\nDuration: 1 round\nDrain: ')],
    ['without its opening', PAGE.slice(PAGE.indexOf('Hunch\n'))],
  ])('is read %s', async (_how, text) => {
    expect((await powersIn(text)).map(stats)).toEqual(STATS);
  });

  test('keeps its prose, and leaves the roll to the player', async () => {
    const { packs, library } = parsedFrom(await read(PAGE)).contents;
    expect(packs[0]).toMatchObject({
      name: 'Telepathy powers',
      description: expect.stringContaining('seldom thanked'),
    });
    expect(library[1].definition).toMatchObject({
      against: 'optional',
      description: 'You speak without a sound.\n\nAt Rank 5, range increases to 50 feet.',
    });
  });

  test.each(['Hunch', 'Far Call'])('asks for the lost name %s, and offers the index’s', async (name) => {
    const reading = await read(PAGE.replace(`\n${name}\n`, '\n'));
    const lost = reading.draft.listed.filter(({ power }) => !power);
    expect(lost).toMatchObject([{ asked: ['name'], nameIdeas: [name] }]);
    expect(definitions(reading)).toHaveLength(3);
    expect(parsedFrom(reading).notes[0]).toMatch(/1 power to fix.*Name/);
    expect(() => parsedFrom(leftToFix(reading))).toThrow(/1 power to fix.*Name/);
    const draft = withAnswers(reading.draft, [{ ...lost[0], cells: { name } }]);
    expect(definitions({ ...reading, draft })).toEqual(await powersIn(PAGE));
  });

  test('does not take the end of a description for a lost name', async () => {
    const { draft } = await read(PAGE.replace('\nFar Call\n', '\nWorks through walls\n'));
    expect(draft.listed[2]).toMatchObject({
      asked: ['name'],
      nameIdeas: ['Far Call', 'Works through walls'],
    });
  });

  test.each([
    ['a title', 'Telepathy\nTelepathy 1', ['Telepathy']],
    ['a table', 'Peek\nESP 1\nFriend 10\nStranger 20\nESP 2', ['Stranger 20']],
    ['a list', 'Peek\nESP 1\nYou may see:\nAuras\nESP 2', ['Auras']],
    ['words that the index lacks', '1 Peek\n2 Scry\nPeek\nESP 1\nSee Also\nESP 2', ['Scry', 'See Also']],
  ])('does not take %s for a lost name', async (_what, text, nameIdeas) => {
    expect((await read(text)).draft.listed.at(-1)).toMatchObject({ asked: ['name'], nameIdeas });
  });

  test.each(['3rd Eye', 'ESP II', 'Life Drain', 'Drain Life', 'Talk To'])(
    'reads the name %s',
    async (name) => {
      const powers = await powersIn(`Peek\nESP 1\n${name}\nESP 2, Drain 1`);
      expect(powers.map((power) => [power.name, power.drain])).toEqual([
        ['Peek', null],
        [name, 1],
      ]);
    },
  );

  test.each([
    'ESP 5, range doubles and you hear as well.',
    'ESP 3, however, is needed for animals',
    'ESP 7 drains the target.',
    'ESP, range permitting, is silent.',
    'Range 50 at Rank 5.',
  ])('keeps “%s” as prose', async (line) => {
    expect(await powersIn(`Peek\nESP 1\nYou look.\n${line}`)).toMatchObject([
      { description: `You look.\n\n${line}` },
    ]);
  });

  test('joins lines that were broken for their width', async () => {
    const lines = [
      'You look through one wall, or through two with',
      'ESP 4, and what you see there stays with you for',
      'a day. The wall itself may be of lead once you have',
      'ESP 6.',
    ];
    expect(await powersIn(`Peek\nESP 1\n${lines.join('\n')}`)).toMatchObject([
      { description: lines.join(' ') },
    ]);
  });

  test('gives each of several pages its own opening and index', async () => {
    const reading = await read(
      `${PAGE}ESP\nSeers see.\n1 Peek, Dr. Mirror\nPeek\nESP 1\nYou look.\nESP 1, Drain 1`,
    );
    expect(definitions(reading)[3].description).toBe('You see what they see.');
    expect(reading.draft.listed.at(-1).nameIdeas).toEqual(['Dr. Mirror']);
    expect(parsedFrom(reading).contents.packs[0].description).toContain('Seers see.');
  });

  test('does not lose a power whose discipline is misspelt', async () => {
    expect((await powersIn(PAGE.replace('Telepathy 1\n', 'Telepaty 1\n'))).map(({ name }) => name)).toContain(
      'Hunch',
    );
  });

  test('tells a sentence from a name without an index', async () => {
    const { draft } = await read('Be very careful!\nESP 1\nOne with the Stars\nESP 2');
    expect(draft.listed.map(({ cells }) => cells.name)).toEqual(['', 'One with the Stars']);
  });

  test.each([
    ['ESP 2, Drain varies', ['drain']],
    ['ESP 2, Drain', ['drain']],
    ['ESP 2, Drain 1 per target, Range 10/Rank', ['drain', 'range']],
    ['ESP 2, Drain 1, Drain 2', ['drain']],
    ['ESP 2, Drain 5000', ['drain']],
    ['ESP, Drain 1', ['rank']],
    ['ESP 3+, Drain 1', ['rank']],
    ['ESP two, Drain 1', ['rank']],
    ['ESP 2, Drain 1,5', ['drain']],
    ['ESP 2, Drian 1, Maintaned', ['drain', 'maintained']],
    ['Dreaming 2, Drain varies', ['drain']],
    ['Dreaming 2, Drain 1 per target', ['drain']],
  ])('asks about “%s”', async (line, asked) => {
    const { draft } = await read(`Peek\n${line}\nYou look.`);
    expect(draft.listed).toMatchObject([
      { asked, power: null, cells: { description: `${line}\n\nYou look.` } },
    ]);
  });

  test.each([
    ['Telepathy 3\nDrain: 2 per target', ['drain']],
    ['Telepathy 3\nRange: Sight\nDrain: 2', ['range']],
    ['Telepathy 3 or ESP 4, Drain 2', ['rank']],
    ['Telepathy/ESP 3-4 (see below), Drain 2', ['discipline', 'rank']],
    ['Telepathy 3\nYou call.\nDrain: 2', ['drain']],
    ['Telepathy 3\nYou call, and it costs you 2 Drain.', ['drain']],
  ])('lists “%s” to fix, and does not lose its Drain', async (lines, asked) => {
    const { draft } = await read(`Peek\nESP 1, Drain 1\nYou look.\nFar Call\n${lines}`);
    expect(draft.listed).toMatchObject([
      { power: { name: 'Peek', description: 'You look.' } },
      { cells: { name: 'Far Call' }, power: null, asked },
    ]);
  });

  test('names a sentence that mentions another Drain', async () => {
    const { contents, notes } = parsedFrom(
      await read('Peek\nESP 1, Drain 1\nAt Rank 5, Drain 2 lets you hear.'),
    );
    expect(contents.library).toHaveLength(1);
    expect(notes[0]).toContain('line 3 (“At Rank 5, Drain 2 lets you hear.”)');
  });

  test('keeps the pack’s name, fixes and “Leave out” when the text is changed', async () => {
    const text = PAGE.replace('Drain 1,', 'Drain varies,');
    const { draft } = await read(text);
    const [hunch, , , eyes] = draft.listed;
    const { answers } = withAnswers({ ...draft, answers: { ...draft.answers, packName: 'Ours' } }, [
      { ...hunch, leftOut: true },
      { ...eyes, cells: { drain: '4' } },
    ]);
    const answeredIn = async (changed) => {
      const again = { ...(await read(changed)).draft, answers };
      return [packNameOf(again), powersOf(again)[0].leftOut, powersOf(again)[3].power.drain];
    };
    expect(await answeredIn(`\n\n${text}!`)).toEqual(['Ours', true, 4]);
    expect(await answeredIn(text.replace('\nHunch', '\nHunches').replace('Hunch,', 'Hunches,'))).toEqual([
      'Ours',
      true,
      4,
    ]);
    expect(await answeredIn(PAGE)).toEqual(['Ours', true, 1]);
  });

  test('brings a discipline of its own, and keeps what has no field', async () => {
    const reading = await read(
      'Nap\nDreaming 1\nYou doze.\nWander\nDreaming 2, Drain 1\nYou roam.\nWake\nDreaming 3, Drain 1, Full round',
    );
    expect(definitions(reading)).toMatchObject([
      { name: 'Dreaming', keyAbility: 'int' },
      { name: 'Nap', drain: null },
      { name: 'Wander' },
      { name: 'Wake', description: 'Dreaming 3, Drain 1, Full round' },
    ]);
  });
});

describe('a spreadsheet', () => {
  const separated = (mark) => CSV.replace(/,(?! )/g, mark);

  test('keeps a blank Drain apart from Drain 0', async () => {
    expect((await powersIn(CSV)).map(stats)).toEqual([
      ['hunch', 'Telepathy', 1, null, false, 'personal'],
      ['murmur', 'Telepathy', 1, 0, true, 25],
      ['shove', 'Psychokinesis', 2, 3, false, 'touch'],
    ]);
  });

  test.each([
    ['semicolons', `sep=;\n${separated(';')}`],
    ['tabs', separated('\t').replaceAll('\n', '\r\n')],
    [
      'a title and empty rows',
      `Our powers, old, new, and borrowed\n\n;;;\n${separated(';').replaceAll('\n', '\n;;\n\n')}`,
    ],
    [
      'other headings',
      CSV.replace(/^.*/, ' POWER_NAME ,school,Required rank,Drain cost,Maintained?,Range (ft),Notes'),
    ],
    [
      'other spellings',
      CSV.replace('yes,25', 'TRUE,25 ft').replace('3,no', '3.0,N').replace('Psycho', ' psycho'),
    ],
    [
      'numbers and names as other programs write them',
      CSV.replace('Telepathy,1,0', 'Telepathy.,1.00E+00,０'),
    ],
    ['fences round it', `\`\`\`csv\n${CSV}\`\`\``],
    ['a space before a quoted cell', CSV.replace(',"Moods', ', "Moods')],
    ['bars and a rule', separated('|').replace('\n', '\n---|:--:|---\n')],
    ['its header again', CSV.replace('Shove', `${CSV.split('\n')[0]}\nShove`)],
  ])('is the same with %s', async (_how, text) => {
    expect(await powersIn(text)).toEqual(await powersIn(CSV));
  });

  test.each([
    ['wider', 'Name,Discipline,Rank,Drain,Range\nScry,ESP,3,4,touch'],
    ['reordered', 'ESP powers\nName,Discipline,Drain,Rank\nScry,ESP,4,3'],
  ])('reads a second, %s table by its own header', async (_how, second) => {
    expect(await powersIn(`Name,Discipline,Rank,Drain\nPeek,ESP,1,2\n\n${second}`)).toMatchObject([
      { name: 'Peek', rank: 1, drain: 2 },
      { name: 'Scry', rank: 3, drain: 4 },
    ]);
  });

  test('takes the unit from a heading, and prefers Required Rank to Level', async () => {
    const text =
      'Name,Discipline,Level,Required Rank,Drain,Range (miles)\nPeek,ESP,9,2,1,2\nScry,ESP,9,3,1,touch';
    expect(await powersIn(text)).toMatchObject([{ rank: 2, range: 10_560 }, { range: 'touch' }]);
    expect((await read(text.replace('miles', 'm'))).draft.listed[0].asked).toEqual(['range']);
  });

  test('reads back a replacement character and a line of backticks', async () => {
    const power = definePower({ name: 'Zo\uFFFD', discipline: 'ESP', description: 'Say:\n```\nhush\n```' });
    expect(await powersIn(powersCsv(asItems([power])))).toEqual([power]);
  });

  test('reads copied cells that open with a quotation', async () => {
    const text =
      'Name\tDiscipline\tRank\tDrain\tNotes\nPeek\tESP\t2nd\t1\t"Look," she said\nScry\tESP\t3\t1\t"a\n""b"" c"';
    expect(await powersIn(text)).toMatchObject([
      { rank: 2, description: '"Look," she said' },
      { description: 'a\n"b" c' },
    ]);
  });

  test.each([
    ['Dazed for 1 round', 'Dazed, for 1 round'],
    [
      'Shaken: -2 to attacks; -2 saves for 2 minutes and 1 minute/rank',
      'Shaken, −2 attacks, −2 all saves, for 2 minutes and 1 minute per Rank',
    ],
    ['+2 str and +1 str per 2 ranks, +10 Hide', '+2 Strength and +1 Strength per 2 Ranks, +10 Hide'],
    ['Sick, and sorry', 'Sick, and sorry'],
    ['AC +2', undefined],
    ['+1 AC per level', undefined],
    ['+1 AC and +2 Will', undefined],
    ['Dazed for 1 week', undefined],
  ])('reads the effect “%s” as %s', async (cell, words) => {
    const [{ power }] = (await read(`Name|Discipline|Rank|Drain|On target\nPeek|ESP|1|1|${cell}`)).draft
      .listed;
    expect(power ? writeEffect(power.onTarget) : undefined).toBe(words);
  });

  test('keeps and reports a column that it does not know', async () => {
    const parsed = parsedFrom(await read('Name,Discipline,Rank,Drain,Source\nPeek,ESP,1,1,A dream'));
    expect(parsed.contents.library[0].definition.description).toBe('Source: A dream');
    expect(parsed.notes).toEqual([expect.stringContaining('Source')]);
  });

  test.each([
    ['Name,Discipline,Rank\nPeek,ESP,1', 'no column for Drain'],
    ['Name,Discipline,Rank,Drain\n', 'no powers'],
    [`${CSV}Name,Discipline,Rank\nPeek,ESP,1`, 'in row 5, has no column for Drain'],
    [`${CSV}"Peek,ESP,1,1\n`, 'Row 5 has a quotation mark'],
    ['Name,Discipline,Rank,Drain,Maintained\nPeek,ESP,1,1,perhaps', 'row 2 (Maintained)'],
    ['Peek,ESP,1,1', 'header row'],
    ['a\n'.repeat(200_000), 'too long'],
    [CSV + 'a,'.repeat(201), 'Row 5 has more than 200 cells'],
    [CSV.replace('\n', `${',Notes'.repeat(200)}\n`), 'Row 1 has more than 200 cells'],
    [CSV + 'Peek,ESP,1,1\n'.repeat(20_000), 'more than 20,000'],
  ])('says what is wrong (%#)', async (text, message) => {
    await expect(powersIn(text)).rejects.toThrow(message);
  });

  test('comes back from export as it left', async () => {
    const own = { name: 'Dreaming', keyAbility: 'wis' };
    const powers = [...STARTER_POWERS, definePower({ name: 'Nap', discipline: 'Dreaming', dc: -5 })];
    expect(await powersIn(powersCsv([{ kind: 'discipline', definition: own }, ...asItems(powers)]))).toEqual([
      own,
      ...powers,
    ]);
    expect((await powersIn(templateCsv())).map((power) => power.drain)).toEqual([1, 1, 0, null]);
  });

  test('exports text that no spreadsheet runs, and reads it back', async () => {
    const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;a1`), minLength: 1 });
    await fc.assert(
      fc.asyncProperty(text, text, async (name, line) => {
        const power = definePower({ name, discipline: 'ESP', description: `${line}\n${line}` });
        const csv = powersCsv(asItems([power]));
        expect(csv.split('\r\n')[1]).not.toMatch(/^"?[=+\-@]/);
        expect(await powersIn(csv)).toEqual([power]);
      }),
    );
  });
});
