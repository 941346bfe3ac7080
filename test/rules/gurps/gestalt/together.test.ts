import { expect, test } from 'vitest';
import { reviseMember } from '~/rules/gurps/gestalt/arrange';
import { lead, levelsIfAllJoin, withTypedLevel } from '~/rules/gurps/gestalt/lead';
import { dissolve, leave } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { planLevel, pooledAbilities } from '~/rules/gurps/gestalt/pooled-level';
import { holding, readings } from '~/rules/gurps/play/status';
import { levelNow } from '~/rules/gurps/psi/level-now';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { use } from '~/rules/gurps/psi/use';
import { loaded } from '../../../dice';
import { told, withAbility } from '../telepath';
import { act, editing, FAILS, groupOf, guest, linked, reread, stored } from './groups';

const lifter = (name, level) => guest(name, { abilities: [{ name: 'tk grab', level }] });
const trio = (leader = stored('A'), fields = {}, dice = {}) =>
  linked(groupOf([leader, lifter('B', 5), lifter('C', 4), 'D'], fields), dice);
function level(start, typed = null) {
  const group = { ...start, gestalt: withTypedLevel(start.gestalt, 'TK Grab', typed) };
  const { joined } = membershipOf(group);
  return planLevel(
    group,
    joined,
    pooledAbilities(joined).find(({ name }) => name === 'TK Grab'),
  ).level.total;
}
const grab = (group, use = {}) =>
  lead(group, { name: 'TK Grab', use: { dice: { main: 9, effort: 9 }, ...use } });

test('worked example: a leader at TK Grab 12, with members at 5 and 4, reaches 16', () => {
  expect(level(trio())).toBe(16);
});

test('ruling 10 is the leader’s: half, the sum, or what the GM types', () => {
  const under = (gestaltLevel) => trio(stored('A', { gestaltLevel }));
  expect(['half', 'sum', 'typed'].map((ruling) => level(under(ruling), 30))).toEqual([16, 21, 30]);
  expect(level(under('typed'))).toBe(12);
});

test('a bridge adds nothing, and the cap holds', () => {
  expect(level(trio(stored('A'), {}, { B: FAILS }))).toBe(14);
  expect(level(trio(withAbility(stored('A'), 'tk-grab', { levelCap: 15 })))).toBe(15);
});

test('a guest can lead, but pays and rolls elsewhere', () => {
  const group = trio(stored('A', { gestaltLevel: 'sum' }), { leaderId: 'B' });
  expect(level(group)).toBe(5 + 8);
  expect(() => grab(group)).toThrow('B is a guest');
});

test('only the leader pays, and extra effort starts from the gestalt’s level', () => {
  const group = linked(groupOf([stored('A'), stored('B')]));
  const effort = { method: 'powerBegetsPower', penalty: 5, multiplier: 1 };
  const [led, lent] = act(group, grab(group, { effort })).outcomes;
  expect(told(led)[0]).toBe('TK Grab works at level 27.');
  expect(readings(led.character)).toMatchObject({ reserve: 1, fp: 10 });
  expect(readings(lent.character)).toMatchObject({ reserve: 4, fp: 11 });
  expect(told(lent)).toEqual(['Lends TK Grab 12 to A.']);
});

test('what is kept up at the gestalt’s level ends with those who lent to it', () => {
  const group = reread(trio(), grab(trio(), { keepUp: true }));
  const heldAfter = (outcome) => holding(reread(group, outcome).participants[0].character);
  expect(heldAfter(leave(group, 'D'))).toEqual(['TK Grab']);
  expect(heldAfter(leave(group, 'C'))).toEqual([]);
  expect(heldAfter(dissolve(group.gestalt))).toEqual([]);
});

test('what the gestalt added nothing to outlasts it', () => {
  const alone = linked(groupOf([stored('A'), 'B']));
  const group = reread(alone, grab(alone, { keepUp: true }));
  expect(holding(reread(group, dissolve(group.gestalt)).participants[0].character)).toEqual(['TK Grab']);
});

test('a level above its cap is lent as the cap, and can still lead', () => {
  const capped = withAbility(stored('B'), 'tk-grab', { levelCap: 4 });
  const led = (leaderId) => {
    const group = linked(groupOf([stored('A'), capped], { leaderId }));
    return told(act(group, grab(group)).outcomes[0])[0];
  };
  expect(['A', 'B'].map(led)).toEqual(['TK Grab works at level 14.', 'TK Grab works at level 4.']);
});

test('under a typed level too, someone who lent nothing can leave', () => {
  const start = trio(stored('A', { gestaltLevel: 'typed' }), {
    typedLevels: [{ name: 'TK Grab', level: 20 }],
  });
  const request = { name: 'TK Grab', use: { dice: { main: 9 }, keepUp: true } };
  const group = reread(start, lead(start, request));
  expect(holding(reread(group, leave(group, 'D')).participants[0].character)).toEqual(['TK Grab']);
});

test('dissolving spares a later use of the same level made alone', () => {
  const request = { abilityId: 'tk-grab', baseLevel: 16, keepUp: true, dice: { main: 9 } };
  const raised = reread(trio(), grab(trio(), { keepUp: true }));
  const group = editing(raised, 'A', (one) => use(one, request, loaded()).character);
  expect(holding(reread(group, dissolve(group.gestalt)).participants[0].character)).toEqual(['TK Grab']);
});

test('ruling 16 counts a member without the ability at their best level in its power', () => {
  const flyer = withAbility(stored('B'), 'tk-grab', { name: 'Levitation', level: 6 });
  const under = (gestaltWithoutAbility) =>
    level(linked(groupOf([stored('A', { gestaltWithoutAbility }), flyer])));
  expect(['nothing', 'bestInPower'].map(under)).toEqual([12, 15]);
});

test('the levels are known before anyone rolls', () => {
  const levels = levelsIfAllJoin(groupOf([lifter('B', 5), stored('A'), lifter('C', 4)]));
  expect(levels.map(({ name, level }) => [name, level.total])).toEqual([['tk grab', 16]]);
});

test('editing a guest ends a raised level that the gestalt no longer reaches', () => {
  const group = reread(trio(), grab(trio(), { keepUp: true }));
  const heldWith = (level) =>
    holding(
      reread(group, reviseMember(group.gestalt, 'B', { guest: lifter('B', level) })).participants[0]
        .character,
    );
  expect([9, 4, 3].map(heldWith)).toEqual([['TK Grab'], ['TK Grab'], []]);
});

test('a gestalt’s Mind Shield raises its leader’s resistance until it dissolves, and never builds on itself', () => {
  const shield = (group) => reread(group, lead(group, { name: 'Mind Shield', use: {} }));
  const numbers = ({ participants: [{ character }] }) => [
    levelNow(
      character,
      character.sheet.abilities.find(({ id }) => id === 'mind-shield'),
    ),
    resistanceOf(character, 'Will', 'Telepathy'),
  ];
  const raised = shield(linked(groupOf([stored('A'), stored('B')])));
  expect([raised, shield(raised), reread(raised, dissolve(raised.gestalt))].map(numbers)).toEqual([
    [6, 20],
    [6, 20],
    [4, 18],
  ]);
});

test('a level that format 1 raised, with no word of its gestalt, still ends with it', () => {
  const raised = reread(trio(), grab(trio(), { keepUp: true }));
  const group = editing(raised, 'A', (one) => ({
    ...one,
    play: { ...one.play, kept: one.play.kept.map(({ gestaltId: _, ...kept }) => kept) },
  }));
  const heldAfter = (next) => holding(reread(group, next).participants[0].character);
  expect([leave(group, 'D'), dissolve(group.gestalt)].map(heldAfter)).toEqual([['TK Grab'], []]);
});
