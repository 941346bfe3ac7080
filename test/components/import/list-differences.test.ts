import { expect, test } from 'vitest';
import { listDifferences } from '~/components/import/list-differences';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { telepath } from '../../formats/files';

const rows = (...compared) => listDifferences(...compared).map((row) => Object.values(row));

test('the sheet comes first, and everything is in players’ words', () => {
  const changed = telepath({ groupId: 'party', updatedAt: 77 });
  changed.sheet.aptitude = 2;
  changed.sheet.abilities[0].level = 4;
  changed.sheet.abilities.pop();
  changed.rulings = { ...changed.rulings, effortQp: 'replace' };
  changed.play.clock = 600;
  changed.play.spent.qp = 2;
  changed.play.recovery.qp = 30;
  expect(rows(telepath(), changed, [{ id: 'party', name: 'Tuesday' }])).toEqual([
    ['Psionic Aptitude', '1', '2'],
    ['Abilities › Suggestion › Level', '3', '4'],
    ['Abilities › TK Grab', 'has it', 'removed'],
    ['Group', '—', 'Tuesday'],
    ['Rulings › Extra effort’s QP', 'Add to the cost', 'Replace it'],
    ['In play › QP', '12', '10'],
    ['In play › Game clock', 'Day 1 · 08:00', 'Day 1 · 08:10'],
  ]);
});

test('a change to hidden counters alone is still owned up to', () => {
  const changed = telepath();
  changed.play.recovery.qp = 30;
  expect(rows(telepath(), changed)).toEqual([['In play › Timers and recovery', 'as they are', 'changed']]);
});

test('default rulings are worded as in Settings', () => {
  const changed = structuredClone(DEFAULT_SETTINGS);
  changed.rulings.d20.tiesSucceed = true;
  expect(rows(DEFAULT_SETTINGS, changed)).toEqual([
    ['Rulings › A roll equal to the DC', 'Fails', 'Succeeds'],
  ]);
});

test('what a trait does reads as it does on the sheet', () => {
  const withDr = (value) => ({
    otherTraits: [{ id: 'hide', name: 'Hide', changes: [{ to: 'dr', which: '', value }] }],
  });
  expect(rows(withDr(2), withDr(3))).toEqual([['Traits › Hide › What it does', '+2 DR', '+3 DR']]);
});
