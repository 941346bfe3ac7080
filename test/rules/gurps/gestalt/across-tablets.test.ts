import { expect, test } from 'vitest';
import { acceptance, fromNotes, newInvitation } from '~/rules/gurps/gestalt/across-tablets';
import { assemble } from '~/rules/gurps/gestalt/assemble';
import { isAnswering } from '~/rules/gurps/gestalt/group';
import { levelsIfAllJoin } from '~/rules/gurps/gestalt/lead';
import { linkUp, pickPart } from '~/rules/gurps/gestalt/link-up';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { DEFAULT_GURPS_RULINGS } from '~/rules/gurps/schema';
import { loaded } from '../../../dice';
import { spending } from '../telepath';
import { drawn, joined, stored } from './groups';

const accepted = (name, fields = {}) => ({ ...acceptance('g', stored(name), []), ...fields });
const rolled = (name, result = 'success', fields = {}) =>
  accepted(name, { roll: { result, natural: 9, level: 16 }, ...fields });

/** The gestalt as the tablet that holds `own` works it out. */
function seenBy(own, shares, invitation = {}) {
  const body = { ...newInvitation(Object.keys(shares).map((id) => ({ id, name: id }))), ...invitation };
  const [source] = fromNotes({
    invitations: [{ id: 'g', from: 'A', mine: own === 'A', body }],
    shares: Object.entries(shares).flatMap(([from, body]) =>
      body ? { id: from, from, mine: from === own, body } : [],
    ),
    isAtTable: () => true,
    ownCharacterId: (id) => (id === own ? stored(id).id : undefined),
  });
  return assemble(source, [stored(own)], DEFAULT_GURPS_RULINGS);
}

test('nobody rolls until all have answered, and the line closes over someone who declines', () => {
  const shares = { A: accepted('A'), B: undefined, C: accepted('C') };
  expect(() => linkUp(seenBy('A', shares), new Map(), loaded())).toThrow('Not everyone has answered');
  const group = seenBy('A', { ...shares, B: { gestaltId: 'g', answer: 'declined' } });
  expect([isAnswering(group), group.size, group.gestalt.links]).toEqual([false, 2, drawn('A-C').links]);
});

test('a tablet sends commands only to its own members', () => {
  const { commands } = linkUp(seenBy('B', { A: accepted('A'), B: accepted('B') }), new Map(), loaded());
  expect(commands).toMatchObject([['character B', { type: 'rollOwnPart', size: 2 }]]);
});

test('every tablet works out the same odds and levels, under the inviter’s rulings', () => {
  const shares = {
    A: acceptance('g', stored('A', { gestaltLevel: 'sum', repeatPenalty: 3 }), []),
    B: accepted('B', { failures: 1 }),
  };
  for (const own of ['A', 'B', 'GM']) {
    const group = seenBy(own, shares);
    expect(planLinkUp(group).parts.map(({ level }) => level.total)).toEqual([20, 17]);
    expect(levelsIfAllJoin(group).at(-1).level.total).toBe(24);
  }
});

test('a roll counts only for its own try', () => {
  const shares = { A: rolled('A'), B: rolled('B') };
  expect([0, 1].map((attempt) => seenBy('A', shares, { attempt }).formed)).toEqual([true, false]);
});

test('someone who leaves between rolls still counts toward the size', () => {
  const shares = { A: rolled('A'), B: accepted('B'), C: accepted('C', { answer: 'left' }) };
  expect([0, 1].map((attempt) => seenBy('B', shares, { attempt }).size)).toEqual([3, 2]);
});

test('the inviter settles a tie, and those cut off never take the gestalt over', () => {
  const shares = {
    A: rolled('A'),
    B: rolled('B'),
    C: rolled('C', 'criticalFailure'),
    D: rolled('D'),
    E: rolled('E'),
  };
  const tied = seenBy('A', shares);
  const members = pickPart(tied, 'D').members.map(({ id, cutOff }) => ({ id, name: id, cutOff }));
  expect([tied, seenBy('A', shares, { members })].map(joined)).toEqual(['', 'DE']);
  const fewer = { ...shares, E: rolled('E', 'success', { answer: 'left' }) };
  expect(joined(seenBy('A', fewer, { members }))).toBe('');
});

test('those whom the rolls cut off stay out when the gestalt shrinks', () => {
  const left = (name) => rolled(name, 'success', { answer: 'left' });
  const shares = {
    A: rolled('A'),
    B: rolled('B'),
    C: rolled('C', 'criticalFailure'),
    D: rolled('D'),
    E: left('E'),
    F: left('F'),
  };
  expect(joined(seenBy('A', shares))).toBe('');
});

test('a member who faints on another tablet stops aiding', () => {
  const { numbers } = acceptance('g', spending(stored('B'), { fp: 22 }), []);
  expect(
    joined(seenBy('A', { A: rolled('A'), B: rolled('B', 'success', { numbers }), C: rolled('C') })),
  ).toBe('AC');
});
