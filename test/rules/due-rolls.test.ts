import { expect, test } from 'vitest';
import { runCommand } from '~/rules/command';
import { chance } from '~/rules/common/dice/odds';
import { rulesOf } from '~/rules/systems';
import { loaded } from '../dice';
import { psionist, telepath } from '../party';

const run = (character, ...commands) =>
  commands.reduce(({ character }, command) => runCommand(character, command, { roller: loaded(), now: 0 }), {
    character,
  });
const check = (value) => ({ label: 'Dark', value, roll: 'check' });
const stabbed = () =>
  run(
    telepath('Bryn'),
    { type: 'pin', modifier: check(-5) },
    { type: 'damage', damage: { amount: 11, type: 'imp' } },
  ).character;

test('a pinned modifier never reaches a roll that falls due', () => {
  const { character, report } = run(stabbed(), { type: 'rollDue', key: 'death', dice: { main: 10 } });
  expect([report.verdict, report.rolls[0].target, character.play.dead]).toEqual(['Survives', 11, false]);
});

test('a due roll shows its sum, takes a modifier of its own, and is rolled even below 3', () => {
  const request = { key: 'death', modifiers: [check(-10)] };
  const { sum, odds } = rulesOf(stabbed()).planDue(stabbed(), request);
  expect(sum).toEqual({
    total: 1,
    parts: [
      { label: 'HT', value: 11 },
      { label: 'Dark', value: -10 },
    ],
  });
  expect(chance(odds)).toBe(4 / 216);
  expect(run(stabbed(), { type: 'rollDue', ...request, dice: { main: 4 } }).report.verdict).toBe('Survives');
});

test('stabilising takes a modifier too', () => {
  const { report } = run(
    psionist('Ada'),
    { type: 'damage', damage: { amount: 31 } },
    { type: 'startTurn' },
    { type: 'rollDue', key: 'stabilise', modifiers: [check(5)], dice: { main: 15 } },
  );
  expect([report.verdict, report.rolls[0].target]).toEqual(['Stable', 15]);
});

test('a defence below 3 is rolled, and an attack is not', () => {
  const modifiers = [check(-9)];
  const { report } = run(telepath('Bryn'), { type: 'roll', key: 'dodge', modifiers, dice: { main: 4 } });
  expect([report.verdict, report.rolls[0].target]).toEqual(['Dodged', -1]);
  const { key } = rulesOf(stabbed())
    .rolls(stabbed())
    .find(({ group }) => group === 'attacks');
  expect(() => run(telepath('Bryn'), { type: 'roll', key, modifiers })).toThrow(/no roll below 3/);
});
