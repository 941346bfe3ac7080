import { expect, test } from 'vitest';
import { carriedWeight, newItem } from '~/rules/common/body/gear';
import { by } from '~/rules/common/effects/effects';
import { defences, levels, played, run } from './gurps/playing';
import { telepath, withSheet } from './gurps/telepath';

const item = (id, weight, more = {}) => newItem({ id, name: id, weight, ...more });
const packed = withSheet(telepath(), {
  gear: [
    item('Pack', 3),
    item('Pouch', 1, { containerId: 'Pack' }),
    item('Blade', 2, { containerId: 'Pouch' }),
    item('Mail', 10, { changes: [by(4, 'dr')] }),
  ],
  attacks: telepath().sheet.attacks.map((attack) => ({ ...attack, itemId: 'Blade' })),
});
const carry = (id, carried) => ({ type: 'carryItem', id, carried });
const weight = (character) => carriedWeight(character.sheet.gear);

test('a container takes its contents, however deep, and brings them back', () => {
  const down = played(packed, carry('Pack', false));
  expect([packed, down, played(down, carry('Pack', true))].map(weight)).toEqual([16, 10, 16]);
});

test('picking something up takes it out of a container that was put down', () => {
  expect(weight(played(packed, carry('Pack', false), carry('Blade', true)))).toBe(12);
});

test('armour takes its DR with it, whether it is put down or stowed', () => {
  const stowed = played(packed, { type: 'stowItem', id: 'Mail', stowed: true });
  expect([packed, played(packed, carry('Mail', false)), stowed].map((one) => defences(one).DR)).toEqual([
    5, 1, 1,
  ]);
  expect(weight(stowed)).toBe(16);
});

test('a weapon takes its Parry', () => {
  expect([packed, played(packed, carry('Pack', false))].map((one) => levels(one).Parry)).toEqual([
    7,
    undefined,
  ]);
});

test('containers in a ring, or one that is gone, do no harm', () => {
  const ring = [
    item('A', 1, { containerId: 'B' }),
    item('B', 1, { containerId: 'A' }),
    item('C', 1, { containerId: 'X' }),
  ];
  expect([carriedWeight(ring), carriedWeight(ring.with(0, { ...ring[0], carried: false }))]).toEqual([3, 1]);
});

test('only Use is journalled as a use', () => {
  const titles = [
    { type: 'useItem', id: 'Pouch' },
    { type: 'adjustItem', id: 'Pouch', field: 'quantity', delta: -1 },
  ];
  expect(titles.map((command) => run(packed, command).report.title)).toEqual(['Use Pouch', 'Pouch −1']);
});
