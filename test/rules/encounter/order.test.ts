import { expect, test } from 'vitest';
import {
  actNow,
  delay,
  join,
  leave,
  move,
  newEncounter,
  nextTurn,
  setHidden,
  setScore,
  visibleOrder,
} from '~/rules/encounter/order';

const nobody = () => false;
const entrant = (id, score, rest = {}) => ({
  id,
  initiative: { tier: 0, score, tieBreak: 0, luck: 0, ...rest },
});
const fight = (...entrants) => join(newEncounter('everyone'), entrants, nobody);
const abc = () => fight(entrant('B', 15), entrant('C', 10), entrant('A', 20));
const order = ({ fighters }) => fighters.map(({ id }) => id).join('');

/** Whose turn it is, now and after each of so many taps of Next turn. */
function turns(start, taps, isSkipped = nobody) {
  const seen = [start];
  while (seen.length <= taps) seen.push(nextTurn(seen.at(-1), isSkipped));
  return seen.map(({ currentId, round }) => `${currentId}${round}`).join(' ');
}

test('d20 goes before GURPS, and ties go to the bonus and then to a roll', () => {
  const encounter = fight(
    entrant('E', 7.25, { tier: 1 }),
    entrant('D', 3),
    entrant('C', 12, { tieBreak: 1, luck: 4 }),
    entrant('B', 12, { tieBreak: 1, luck: 9 }),
    entrant('A', 12, { tieBreak: 2 }),
  );
  expect(order(encounter)).toBe('ABCDE');
});

test('the order wraps into a new round, passing over the dead', () => {
  expect(turns(abc(), 4)).toBe('A1 B1 C1 A2 B2');
  expect(turns(abc(), 3, (id) => id === 'B')).toBe('A1 C1 A2 C2');
});

test('before anyone has acted, a typed result can take the first turn', () => {
  expect(turns(setScore(abc(), 'C', 25, nobody), 3)).toBe('C1 A1 B1 C2');
});

test('a result typed in mid-round neither gives a second turn nor loses one', () => {
  const atB = nextTurn(abc(), nobody);
  expect(turns(setScore(atB, 'A', 1, nobody), 4)).toBe('B1 C1 B2 C2 A2');
  expect(turns(setScore(atB, 'C', 25, nobody), 4)).toBe('B1 C1 C2 A2 B2');
});

test('a newcomer acts this round only if their place is still to come', () => {
  const joined = join(nextTurn(abc(), nobody), [entrant('X', 18), entrant('Y', 12)], nobody);
  expect(turns(joined, 4)).toBe('B1 Y1 C1 A2 X2');
});

test('leaving on one’s own turn hands it on, and leaves the end of the round to Next turn', () => {
  const atB = nextTurn(abc(), nobody);
  expect(turns(leave(atB, 'B', nobody), 2)).toBe('C1 A2 C2');
  expect(turns(leave(nextTurn(atB, nobody), 'C', nobody), 3)).toBe('null1 A2 B2 A3');
});

test('a hundred who join between two fighters each get a place of their own', () => {
  const band = Array.from({ length: 100 }, (_, n) => entrant(`X${n}`, 17, { luck: -n }));
  const { fighters } = join(abc(), band, nobody);
  expect(fighters.map(({ id }) => id)).toEqual(['A', ...band.map(({ id }) => id), 'B', 'C']);
  expect(new Set(fighters.map(({ place }) => place)).size).toBe(103);
});

test('the hidden leave no gap among the places of the rest', () => {
  const encounter = fight(entrant('A', 20), { ...entrant('B', 15), hidden: true }, entrant('C', 10));
  expect([order(encounter), visibleOrder(encounter).map(({ place }) => place)]).toEqual(['ABC', [1, 2]]);
});

test('someone who delays goes last, unless they step in sooner', () => {
  const delayed = delay(abc(), nobody);
  expect(turns(delayed, 3)).toBe('B1 C1 A1 B2');
  expect(turns(actNow(nextTurn(delayed, nobody), 'A'), 4)).toBe('A1 C1 B2 A2 C2');
  expect(() => delay(nextTurn(nextTurn(delayed, nobody), nobody), nobody)).toThrow('Nobody else');
});

test('a newcomer sorts among those who were moved', () => {
  const moved = move(abc(), 'C', 'A', nobody);
  expect(order(join(moved, [entrant('X', 17)], nobody))).toBe('CAXB');
});

test('the hidden keep their turn, out of the players’ sight', () => {
  const hidden = setHidden(abc(), 'B', true);
  expect(visibleOrder(hidden).map(({ id }) => id)).toEqual(['A', 'C']);
  expect(turns(hidden, 1)).toBe('A1 B1');
});
