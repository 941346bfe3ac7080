import { expect, test } from 'vitest';
import { addMember, arrange, setContact, toggleLink } from '~/rules/gurps/gestalt/arrange';
import { without } from '~/rules/gurps/gestalt/lineup';
import { drawn, editing, groupOf, guest, linked, stored } from './groups';

const links = (gestalt) =>
  gestalt.links.map(({ fromId, toId, kind }) => fromId + (kind === 'touch' ? '-' : '~') + toId).join(' ');
const lineup = (names, fields = {}) => groupOf(names, fields).gestalt;
const toggle = (gestalt, link) => toggleLink(gestalt, drawn(link).links[0]);

test('a line or a circle takes in newcomers and closes over a gap', () => {
  expect(links(lineup('ABC'))).toBe('A-B B-C');
  expect(links(lineup('AB', { shape: 'circle' }))).toBe('A-B');
  expect(links(without(lineup('ABCD', { shape: 'circle' }), 'B'))).toBe('A-C C-D D-A');
  expect(links(editing(groupOf(['A', stored('B'), 'C']), 'B', () => null).gestalt)).toBe('A-C');
});

test('a distant member stays out of the shape until they come back into touch', () => {
  const distant = setContact(lineup('ABCD'), 'B', 'mental');
  expect(links(distant)).toBe('A-C C-D B~A');
  expect(links(arrange(distant, 'circle'))).toBe('A-C C-D D-A B~A');
  expect(links(setContact(distant, 'B', 'touch'))).toBe('A-B B-C C-D');
});

test('where all are distant, a shape or a newcomer brings some into touch', () => {
  const minds = setContact(lineup('AB'), 'B', 'mental');
  expect(links(arrange(minds, 'line'))).toBe('A-B');
  expect(links(addMember(minds, { id: 'C', guest: guest('C') }))).toBe('A-C B~A');
});

test('drawing a link adds it, changes its kind or rubs it out', () => {
  const line = lineup('ABC');
  expect(toggle(line, 'C~A')).toMatchObject({ ...drawn('A-B B-C C~A'), shape: 'line' });
  expect(toggle(line, 'B~A')).toMatchObject(drawn('B-C B~A'));
  expect(toggle(line, 'B-A')).toMatchObject(drawn('B-C'));
});

test('refuses a second member for one character, a 101st member, and any change after the roll', () => {
  const psi = stored('A');
  expect(() => addMember(lineup([psi]), { id: 'B', characterId: psi.id })).toThrow('already a member');
  expect(() => lineup(Array.from({ length: 101 }, (_, i) => `${i}`))).toThrow('at most 100');
  expect(() => arrange(linked(groupOf('AB')).gestalt, 'circle')).toThrow('has linked up');
});

test('members of one name are told apart', () => {
  const group = editing(groupOf([stored('A'), stored('B')]), 'B', (one) => ({ ...one, name: 'A' }));
  expect(group.participants.map((member) => member.name)).toEqual(['A', 'A 2']);
});
