import { expect, test } from 'vitest';
import { sampleTelepath } from '~/content/sample-telepath';
import { d20Paper } from '~/features/print/d20-paper';
import { gurpsPaper } from '~/features/print/gurps-paper';
import { DEFAULT_RULINGS } from '~/rules/character';
import { sample, warded } from '../../rules/d20/psionist';

const row = (paper, name) =>
  paper.tables.flatMap(({ rows }) => rows).find(({ cells }) => cells[0] === name).cells;

test('a d20 sheet has rested numbers, and the Strain on its track', () => {
  const paper = d20Paper(warded());
  expect(row(paper, 'Hurl')).toEqual(['Hurl', 1, '', '25 ft', 'd20 + 6 vs AC', '1d6 + 3 damage · somatic']);
  expect(row(paper, 'Daze').at(-1)).toBe('Will DC 12 · target: Dazed for 1 round · verbal');
  expect(row(paper, 'Far Hand').slice(1, 3)).toEqual([0, 1]);
  expect(row(paper, 'Mood Sense').slice(1, 3)).toEqual(['Granted', '']);
  expect(paper.tracks[1]).toMatchObject({ label: 'Strain', boxes: 12, used: 4 });
});

test("its reminders follow the character's rulings", () => {
  const rolls = (rulings) => Object.fromEntries(d20Paper(sample(rulings)).reminders).Rolls;
  expect(rolls({})).toMatch(/^Beat the DC.*still costs its Drain/);
  expect(rolls({ tiesSucceed: true, failureCostsDrain: false })).toMatch(/^Meet the DC.*costs no Drain/);
});

test('a GURPS sheet has skill, cost, range, the effort roll and techniques', () => {
  const paper = gurpsPaper(sampleTelepath({ id: 't', now: 0 }, DEFAULT_RULINGS.gurps));
  expect(row(paper, 'TK Grab 12').slice(1, 5)).toEqual(['14', 1, '20 yd', '15']);
  expect(row(paper, 'Suggestion 3').at(-1)).toMatch(/^Resisted by Will · Hide Signature\s13, Jam\s11$/);
  expect(paper.tracks.map(({ boxes }) => boxes)).toEqual([12, 4, 11, 10]);
});

test('a full attack is printed whole, and a GURPS trait with its level and self-control number', () => {
  const psionist = sample();
  const attacks = psionist.sheet.attacks.map((attack) => ({ ...attack, count: 2, inFull: [1] }));
  const { reminders } = d20Paper({ ...psionist, sheet: { ...psionist.sheet, attacks } });
  expect(Object.fromEntries(reminders)['Full attack']).toBe('Quarterstaff ×2, Light crossbow ×2');

  const telepath = sampleTelepath({ id: 't', now: 0 }, DEFAULT_RULINGS.gurps);
  telepath.sheet.otherTraits.push({ id: 'h', name: 'Hard to Kill', level: 2, points: 4, notes: '' });
  const { rows } = gurpsPaper(telepath).lists.find(({ title }) => title === 'Traits');
  expect(rows.map(({ name, figure }) => `${name} ${figure}`)).toEqual([
    'Curious (12) [−5]',
    'Hard to Kill 2 [4]',
  ]);
});
