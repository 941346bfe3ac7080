import { expect, test } from 'vitest';
import { sheetFrom } from './importing';
import { folder, sheet, TELEPATHY, trait } from './sheets';

test.each([
  [{ cr: 1 }, 'Cannot be resisted.'],
  [{ frequency: 9 }, 'Appears on 9 or less.'],
  [{ notes: '<script>1</script>', calc: { resolved_text: 'Worked out' } }, 'Worked out'],
  [{ notes: 'ST 26<br>Move 4' }, 'ST 26\nMove 4'],
  [{ modifiers: [{ name: 'Only on @Day@', replacements: { Day: 'Sundays' } }] }, 'Only on Sundays'],
])('a trait with %j has the note “%s”', async (more, notes) => {
  const { otherTraits } = await sheetFrom(sheet({ traits: [trait('Odd', -5, more)] }));
  expect(otherTraits[0].notes).toBe(notes);
});

test('all but the dearest of some alternative abilities cost a fifth', async () => {
  const children = [trait('Hush', 11, TELEPATHY), trait('Shout', 30, TELEPATHY), trait('Claws', 15)];
  const either = folder('Either', children, {
    container_type: 'alternative_abilities',
    calc: { points: 36 },
  });
  const { abilities, otherTraits } = await sheetFrom(sheet({ traits: [either] }));
  expect([...abilities, otherTraits[0]].map(({ points }) => points)).toEqual([3, 30, 3]);
});
