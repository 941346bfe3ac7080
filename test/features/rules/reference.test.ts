import { expect, test } from 'vitest';
import { readReference } from '~/features/rules/markdown';
import { REFERENCE, topicOfMark } from '~/features/rules/reference';
import { search, stretches } from '~/features/rules/search';
import { searchWords } from '~/rules/common/data/search';

const topics = REFERENCE.parts.flatMap((part) => part.topics);
const anchors = [...REFERENCE.parts, ...topics].map(({ id }) => id);
const read = (files) => Object.values(files).join('\n');
const source = read(
  import.meta.glob('/src/**/*.{ts,tsx}', { query: '?raw', import: 'default', eager: true }),
);
const rules = read(import.meta.glob('/docs/rules.md', { query: '?raw', import: 'default', eager: true }));

test('every topic that the app or the text links to exists, once', () => {
  const linked = [...source.matchAll(/\btopic(?:="|: ')([^"']+)/g), ...rules.matchAll(/\]\(#([^)]+)/g)].map(
    ([, id]) => id,
  );
  expect(linked).toContain('threshold');
  expect(linked.filter((id) => !anchors.includes(id))).toEqual([]);
  expect([...new Set(anchors)]).toEqual(anchors);
});

test('every ruling that is mentioned has a topic with an example', () => {
  const marks = new Set(rules.match(/ruling \d+/g));
  expect(marks.size).toBeGreaterThan(0);
  for (const mark of marks) {
    const topic = topics.find(({ id }) => id === topicOfMark(mark));
    expect(
      topic?.blocks.map(({ kind }) => kind),
      mark,
    ).toContain('example');
  }
});

test('Markdown that the page cannot show stops the build', () => {
  expect(() => readReference('Some <b>HTML</b>')).toThrow('cannot show this html');
});

test('blocks are read whatever the line endings and wrapping', () => {
  const plain = (text) => [{ kind: 'plain', text }];
  const text =
    '# T\nIntro\n## A part\n### Save DC: 1\n- one\n  more\n- two\n\n> e.\n> g.\n\n| a | b |\n|--|--|\n| 1 | |';
  expect(readReference(text.replaceAll('\n', '\r\n')).parts[0].topics).toEqual([
    {
      id: 'save-dc-1',
      title: 'Save DC: 1',
      blocks: [
        { kind: 'bullets', items: [plain('one more'), plain('two')] },
        { kind: 'example', line: plain('e. g.') },
        { kind: 'table', head: [plain('a'), plain('b')], rows: [[plain('1'), []]] },
      ],
    },
  ]);
});

test('a search needs every word, reads tables, and puts titles first', () => {
  const found = (query) =>
    search(REFERENCE.parts, searchWords(query)).flatMap((part) => part.topics.map(({ id }) => id));
  expect(found(' SLEET  grappled')).toEqual(['concentration']);
  expect(found('subdual')[0]).toBe('subdual-damage');
  expect(found('-15 everyday')).toEqual(['familiarity']);
  expect(found('(.*')).toEqual([]);
});

test('overlapping matches are marked as one stretch', () => {
  expect(stretches('Drains away', ['drain', 'ins']).map(({ text, found }) => [text, found])).toEqual([
    ['Drains', true],
    [' away', false],
  ]);
});
