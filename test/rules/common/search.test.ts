import { expect, test } from 'vitest';
import { stretches } from '~/features/rules/search';
import { hasWords, searchWords } from '~/rules/common/data/search';

test.each([
  ['Zoë', 'zoe'],
  ['Zoe', 'ZOË'],
  ['Søren Weiß', 'weiss soren'],
  ['D’Antares', "d'antares"],
  ['D’Antares', 'dantares'],
  ['14 + 1 = 15', '14+1'],
  ['14+1', '14 + 1'],
  ['2d − 1 cut', '2d-1'],
  ['Will +6', 'will +6'],
  ['19–20', '19-20'],
])('“%s” is found by “%s”', (text, query) => {
  expect(hasWords(text, searchWords(query))).toBe(true);
});

test('every word must be there', () => {
  expect(hasWords('14 + 1', searchWords('14-1'))).toBe(false);
  expect(hasWords('Zoë Ash', searchWords('zoe birch'))).toBe(false);
});

test('what was found is marked where it stands in the text', () => {
  const marked = stretches('Zoë’s große roll is d20 + 4.', searchWords('grosse d20+4')).filter(
    ({ found }) => found,
  );
  expect(marked.map(({ text }) => text)).toEqual(['große', 'd20 + 4']);
});
