import { expect, test } from 'vitest';
import { initials } from '~/components/identity/Avatar';
import { emblemOf } from '~/components/identity/Emblem';

test.each([
  ['Sample Psionist', 'SP'],
  ['Goblin 12', 'G12'],
  ['Mira', 'Mi'],
  ['  “élan” d’Or ', 'ÉD'],
  ['', '?'],
])('the initials of “%s” are %s', (name, expected) => expect(initials(name)).toBe(expected));

test('a discipline of a player’s own keeps its colour and icon however it is typed', () => {
  expect(emblemOf(' Dream  walking')).toEqual(emblemOf('dream Walking'));
  expect(emblemOf('constructor').colour).toMatch(/^hue-[0-7]$/);
});
