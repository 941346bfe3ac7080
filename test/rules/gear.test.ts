import { expect, test } from 'vitest';
import { rules, run } from './d20/commands';
import { sample, texts, withPlay } from './d20/psionist';

const adjust = (character, id, field, delta) => run(character, { type: 'adjustItem', id, field, delta });

test('uses count down to none, and back up to full', () => {
  const shot = adjust(sample(), 'bolts', 'uses', -1);
  expect([shot.report.title, texts(shot)]).toEqual(['Use Crossbow bolts', ['19 of 20 uses left.']]);
  expect(adjust(shot.character, 'bolts', 'uses', 5).character).toEqual(sample());
  const empty = adjust(sample(), 'bolts', 'uses', -99).character;
  expect(() => adjust(empty, 'bolts', 'uses', -1)).toThrow('none left');
  expect(() => adjust(sample(), 'rope', 'uses', -1)).toThrow('no uses');
});

test('the load is the weight of all that is carried', () => {
  const carrying = run(sample(), { type: 'carryItem', id: 'bedroll', carried: true }).character;
  const fed = adjust(sample(), 'rations', 'quantity', -1).character;
  expect([sample(), carrying, fed].map((character) => rules.load(character).weight)).toEqual([12, 17, 11]);
});

test('a favourite is kept once, and those whose rolls are gone are dropped', () => {
  const mark = (character, on) => run(character, { type: 'favourite', key: 'skill:spot', on }).character;
  const marked = mark(mark(withPlay(sample(), { favourites: ['skill:gone'] }), true), true);
  expect([marked.play.favourites, mark(marked, false).play.favourites]).toEqual([['skill:spot'], []]);
});
