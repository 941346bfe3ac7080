import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { samplePsionist } from '~/content/sample-psionist';
import { STARTER_POWERS } from '~/content/starter-powers';
import { parsedFrom } from '~/formats/import/recognise';
import { writeStatBlock } from '~/formats/statblock/write';
import { CHANGE_OPTIONS } from '~/rules/d20/body/change-options';
import { ABILITIES } from '~/rules/d20/psi/power';
import { fullAttacksOf } from '~/rules/d20/rolls/attack';
import { D20Sheet, DEFAULT_D20_RULINGS } from '~/rules/d20/schema';
import { addPower, definitionOf, newD20Character } from '~/rules/d20/sheet/build';
import { readingOf } from '../files';
import { LATE, PARAGRAPH, PATHFINDER, PSIONIST, SIDE_BY_SIDE, TABLE, THIRD_EDITION, TYPED } from './blocks';
import { creaturesIn } from './corpus';

const BLOCKS = [LATE, PARAGRAPH, PATHFINDER, PSIONIST, SIDE_BY_SIDE, TABLE, THIRD_EDITION, TYPED];
const STAMP = { id: 'any', now: 1 };

const pasted = async (text) => parsedFrom(await readingOf('Pasted text', text)).contents.characters;

/** A character apart from its ids, and from the difference between an empty field and none. */
function essence({ name, role, sheet }) {
  const itemName = (id) => sheet.gear.find((item) => item.id === id)?.name;
  const attack = ({ itemId, inFull: _, ...row }) => ({ ...row, weapon: itemName(itemId) });
  const whole = {
    ...sheet,
    name,
    role,
    attacks: sheet.attacks.map(attack),
    full: fullAttacksOf(sheet.attacks).map(({ attacks }) => attacks.map(attack)),
    gear: sheet.gear.map(({ containerId, ...item }) => ({ ...item, container: itemName(containerId) })),
    powers: sheet.powers.map((power) => definitionOf(sheet, power)),
  };
  const isEmpty = (key, value) =>
    ['id', 'origin'].includes(key) || value === false || (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(whole, (key, value) => (isEmpty(key, value) ? undefined : value)));
}

const expectToReadBack = async (character) => {
  const text = writeStatBlock(character);
  expect((await pasted(text)).map(essence), text).toEqual([essence(character)]);
};

test('the sample, and whatever was pasted, read back the same', async () => {
  await expectToReadBack(samplePsionist(STAMP, DEFAULT_D20_RULINGS));
  for (const text of BLOCKS) for (const character of await pasted(text)) await expectToReadBack(character);
});

test('a copy is written as a book would print it', async () => {
  const text = writeStatBlock((await pasted(LATE))[0]);
  expect(text).toContain(
    'Full attack: 2 Claws +9 melee (1d6+5) and Bite +4 melee (1d8+2 plus 1d4 acid) or Rock +5 ranged (2d4+5)',
  );
  expect(text).toContain('Regeneration 4 (fire and acid)');
});

const TRICKY =
  'Claw|Touch|Fire|Dodge|Undead|resistance|or|and|melee|Will|AC 5|hp 3|CR 2|Spot|2|+1|(a, b)|[x]|“|”|\\|;|,|:|.|**|_a_|–|\n|is|None|Zoë|1d6'.split(
    '|',
  );
const words = fc
  .array(fc.constantFrom(...TRICKY), { minLength: 1, maxLength: 3 })
  .map((all) => all.join(' '));
const small = fc.integer({ min: -5, max: 30 });
const count = fc.integer({ min: 0, max: 30 });
const ability = fc.option(fc.constantFrom(...ABILITIES));
const some = (item, maxLength = 3) => fc.array(item, { maxLength });
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const rows = (fields, prefix) =>
  fc
    .uniqueArray(fc.record({ name: words, ...fields }), { maxLength: 3, selector: ({ name }) => name })
    .map((all) => all.map((row, i) => ({ ...row, id: prefix + i })));

const change = fc
  .record({ option: fc.constantFrom(...CHANGE_OPTIONS), value: small, which: words, when: maybe(words) })
  .map(({ option, value, which, when }) => ({
    to: option.to,
    which: option.asks ? which : option.which,
    value: option.plain ? 1 : value,
    ...(when?.trim() && { when }),
  }));

const anyCharacter = fc
  .record({
    name: words,
    role: fc.constantFrom('pc', 'npc'),
    powers: some(fc.tuple(fc.constantFrom(...STARTER_POWERS), words, words)),
    ranks: count,
    sheet: fc.record({
      hitPoints: count,
      classLevel: count,
      characterLevel: count,
      bonusRanks: count,
      ac: small,
      touchAc: maybe(small),
      flatFootedAc: maybe(small),
      initiative: small,
      concentration: small,
      experience: maybe(count),
      absentScores: fc.subarray([...ABILITIES]),
      saves: fc.record({ fortitude: small, reflex: small, will: small }),
      thresholdModifiers: some(fc.record({ label: words, value: small })),
      skills: rows({ bonus: small, ability }, 'skill'),
      traits: rows({ notes: fc.oneof(fc.constant(''), words), changes: some(change) }, 'trait'),
      gear: rows(
        {
          quantity: count,
          weight: fc.constantFrom(0, 0.25, 3),
          carried: fc.boolean(),
          stowed: fc.boolean(),
          notes: fc.oneof(fc.constant(''), words),
          uses: fc.option(fc.record({ left: count, most: count })),
          containerId: maybe(fc.constant('item0')),
          changes: some(change, 1),
        },
        'item',
      ),
      attacks: rows(
        {
          bonus: small,
          ability,
          damage: fc.oneof(fc.constantFrom('', '1', '1d6-1', '2d6 + 3 plus 1d6 fire'), words),
          threat: fc.integer({ min: 17, max: 20 }),
          multiplier: fc.integer({ min: 1, max: 4 }),
          further: some(small, 2),
          count: maybe(fc.integer({ min: 2, max: 4 })),
          inFull: fc.subarray([1, 2]),
          touch: fc.boolean(),
          ranged: fc.boolean(),
          itemId: maybe(fc.constant('item1')),
        },
        'attack',
      ),
    }),
  })
  .map(({ name, role, powers, ranks, sheet }) => {
    const blank = newD20Character(name, STAMP, DEFAULT_D20_RULINGS);
    const own = { id: 'own', name: 'Dreaming', keyAbility: 'wis', ranks };
    let built = { ...blank.sheet, ...sheet, disciplines: [...blank.sheet.disciplines, own] };
    for (const [power, name, description] of powers)
      built = addPower(built, { ...power, name, description }, () => `power${built.powers.length}`);
    return { ...blank, role, sheet: built };
  });

test('any character reads back the same', () =>
  fc.assert(fc.asyncProperty(anyCharacter, expectToReadBack), { numRuns: 150 }));

/** A block with pieces cut out, and other text put in. */
const damaged = fc
  .tuple(
    fc.constantFrom(...BLOCKS),
    some(
      fc.tuple(
        fc.nat(),
        fc.nat(30),
        fc.oneof(words, fc.string({ unit: 'grapheme' }), fc.constantFrom('\t', '(', '99999999999')),
      ),
      6,
    ),
  )
  .map(([block, cuts]) =>
    cuts.reduce(
      (text, [at, length, other]) =>
        text.slice(0, at % text.length) + other + text.slice((at % text.length) + length),
      block,
    ),
  );

test('whatever is read from a damaged block can be stored', () => {
  fc.assert(
    fc.property(damaged, (text) => {
      for (const { sheet } of creaturesIn(text))
        expect(v.safeParse(D20Sheet, sheet).issues?.[0].message).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});
