import { expect, test } from 'vitest';
import { parsedFrom } from '~/formats/import/recognise';
import { shelfOf } from '~/formats/packs/shelf';
import { read } from './importing';
import { skill, TELEPATHY, technique, trait, wren } from './sheets';

const packFrom = async (file) => parsedFrom(await read(file, [], 'Gifts.gct')).contents;

test('a template brings abilities with their costs, skills and techniques', async () => {
  const { traits, skills } = wren();
  const { packs, library } = await packFrom({ version: 5, id: 'B0', traits, skills });
  expect(packs[0].name).toBe('Gifts');
  expect(library.map(({ kind, definition }) => `${kind} ${definition.name}`)).toEqual([
    'ability Whisper',
    'ability Still Mind',
    'ability Jolt',
    'ability Long Arm',
    'skill Whisper',
    'skill Jolt',
    'technique Far Whisper',
  ]);
  const [whisper, stillMind, jolt] = library.map((entry) => entry.definition);
  expect(whisper.pointsByLevel).toEqual([6, 12, 20]);
  expect(stillMind.pointsByLevel.slice(0, 3)).toEqual([4, 8, 12]);
  expect(jolt.skill).toEqual({ name: 'Jolt', attribute: 'will', difficulty: 'hard' });
  expect(library[6].definition).toMatchObject({ skill: 'Whisper', penalty: 4 });
});

test('percentages are priced level by level, and a blank skill means any', async () => {
  const modifiers = [{ name: 'Telepathy', cost_adj: '-10%' }];
  const rows = [
    trait('Hush', 8, { base_points: 3, points_per_level: 5, levels: 1, modifiers }),
    technique('Mask', '@Psionic Skill@', -2, 2, null, TELEPATHY),
  ];
  const [hush, mask] = (await packFrom({ version: 5, rows })).library;
  expect(hush.definition.pointsByLevel.slice(0, 3)).toEqual([8, 12, 17]);
  expect(mask.definition.skill).toBeNull();
});

test('an ability finds its imported skill before a starter’s, in either order', async () => {
  const tags = ['Psionics', 'Probability Alteration'];
  const rows = [
    trait('Curse', 20, { tags }),
    skill('Curse', 'per/vh', 1, null, { tags, specialization: 'Hex' }),
  ];
  const [ability, own] = await Promise.all(
    rows.map(async (row) => (await packFrom({ version: 5, rows: [row] })).library[0]),
  );
  for (const entries of [
    [ability, own],
    [own, ability],
  ]) {
    expect(shelfOf([], entries).skillFor(ability.definition)).toMatchObject({
      name: 'Curse (Hex)',
      attribute: 'per',
    });
  }
});

test('techniques of one name are told apart by their notes', async () => {
  const rows = ['Anger', 'Fear'].map((notes) =>
    technique('Stir', 'Whisper', -2, 2, null, { ...TELEPATHY, notes }),
  );
  const { library } = await packFrom({ version: 5, rows });
  expect(library.map(({ definition }) => definition.name)).toEqual(['Stir: Anger', 'Stir: Fear']);
});

test('a library without psi is refused', async () => {
  await expect(read({ version: 5, rows: [skill('Sailing', 'dx/a', 1, null)] })).rejects.toThrow(
    'holds no psi',
  );
});
