import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { momentsOf } from '~/features/journal/moments';
import { matcher, NO_FILTER } from '~/formats/journal/filter';
import { csvWriter, markdownWriter } from '~/formats/journal/write';
import { DAY } from '~/rules/common/time/time';
import { rollInTray } from '~/rules/dice-tray';
import { noteAt } from '~/rules/notes';
import { entry } from '../files';

const note = (text) => ({ ...entry(1), ...noteAt(0, text) });

const hurl = {
  ...entry(2),
  ...rollInTray('2d6-1', () => 4),
  kind: 'power',
  title: 'Hurl',
  power: 'Hurl',
  readings: { drain: 3 },
  changes: { drain: -1 },
};

test.each([
  [{ kind: 'roll' }, true],
  [{ kind: 'time' }, false],
  [{ power: 'hurl' }, true],
  [{ power: 'Daze' }, false],
  [{ query: ' modifier  -1 HURL' }, true],
  [{ query: 'hurl undone' }, false],
])('filter %j', (filter, passes) => expect(matcher({ ...NO_FILTER, ...filter })(hurl)).toBe(passes));

test('Markdown has one heading a day, however the entries are sliced', () => {
  const writer = markdownWriter('Ada');
  const slices = [
    [hurl],
    [
      { ...entry(3), undone: true },
      { ...entry(4), clock: DAY },
    ],
  ];
  expect(writer.head + slices.map(writer.write).join('')).toBe(`# Ada: journal

## Day 1

- 08:00 **Hurl** · −1 Drain
  - 2d6 − 1: 8 − 1 = 7 (2d6: 4, 4 · Modifier −1)
- 08:00 ~~**Entry 3**~~ (undone)

## Day 2

- 08:00 **Entry 4**
`);
});

test.each([
  ['<img src=x>', '\\<img src=x\\>'],
  ['![a](https://example.com)', '!\\[a\\](https\\://example.com)'],
  ['one\n\n    # two\r\n1. three\n---', 'one  \n    \\# two  \n    1\\. three  \n    \\---'],
  ['*a* `b` \\', '\\*a\\* \\`b\\` \\\\'],
])('%j stays text in Markdown', (text, written) => {
  expect(markdownWriter('Ada').write([note(text)])).toContain(`\n  - ${written}\n`);
});

test('CSV keeps text as text and numbers as numbers', () => {
  const writer = csvWriter(['drain']);
  const csv = writer.head + [[note('=1+1,"x"\ny')], [], [hurl]].map(writer.write).join('');
  expect(Papa.parse(csv.trimEnd(), { header: true }).data).toMatchObject([
    { Day: '1', 'What happened': `'=1+1,"x"\ny` },
    { Power: 'Hurl', Drain: '3', 'Drain change': '-1', Rolls: expect.stringContaining('2d6: 4, 4') },
  ]);
});

test('the plot shows a peak within a span, and leaves out what was undone or rewound', () => {
  const at = (serial, clock, drain, more = {}) => ({ ...entry(serial), clock, readings: { drain }, ...more });
  const events = [
    { kind: 'passedOut', clock: 30, text: 'Passed out', tone: 'danger', readings: { drain: 13 } },
  ];
  const newestFirst = [
    at(5, 60, 9, { events }),
    at(4, 99, 5, { undone: true }),
    at(3, 10, 2),
    at(2, 500, 7),
    at(1, 0, 0),
  ];
  expect(momentsOf(newestFirst).map(({ serial, readings }) => [serial, readings.drain])).toEqual([
    [1, 0],
    [3, 2],
    [5, 13],
    [5, 9],
  ]);
});
