import { expect, test } from 'vitest';
import { newInvitation, sharedGestalt } from '~/rules/gurps/gestalt/across-tablets';
import { levelsIfAllJoin } from '~/rules/gurps/gestalt/lead';
import { acceptance } from '~/rules/gurps/gestalt/notes';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { jam, planJam, rivalOf } from '~/rules/gurps/psi/jam';
import { answerJam, beginJam, planAnswer } from '~/rules/gurps/psi/jam-across-tablets';
import { loaded } from '../../../dice';
import { spending, THROWS } from '../telepath';
import { drawn, joined, stored } from './groups';

const accepted = (name, fields = {}) => ({ ...acceptance('g', stored(name)), ...fields });
const rolled = (name, result = 'success', fields = {}) =>
  accepted(name, { roll: { result, natural: 9, level: 16 }, ...fields });

/** The gestalt as the tablet that holds `own` works it out. */
const seenBy = (own, shares, invitation = {}) =>
  sharedGestalt(
    'g',
    'A',
    { ...newInvitation(Object.keys(shares)), ...invitation },
    Object.entries(shares).map(([id, share]) => ({
      id,
      name: id,
      share,
      character: id === own ? stored(id) : null,
    })),
  );

test('nobody rolls until all have answered, and the line closes over someone who declines', () => {
  const shares = { A: accepted('A'), B: undefined, C: accepted('C') };
  expect(seenBy('A', shares)).toMatchObject({ stage: 'answering', awaited: [{ name: 'B' }] });
  const { stage, size, group } = seenBy('A', { ...shares, B: { gestaltId: 'g', answer: 'declined' } });
  expect([stage, size, group.gestalt.links]).toEqual(['rolling', 2, drawn('A-C').links]);
});

test('every tablet works out the same odds and levels, under the inviter’s rulings', () => {
  const shares = {
    A: acceptance('g', stored('A', { gestaltLevel: 'sum', repeatPenalty: 3 })),
    B: accepted('B', { failures: 1 }),
  };
  for (const own of ['A', 'B', 'GM']) {
    const { group } = seenBy(own, shares);
    expect(planLinkUp(group).parts.map(({ level }) => level.total)).toEqual([20, 17]);
    expect(levelsIfAllJoin(group).at(-1).level.total).toBe(24);
  }
});

test('a roll counts only for its own try', () => {
  const shares = { A: rolled('A'), B: rolled('B') };
  expect([0, 1].map((attempt) => seenBy('A', shares, { attempt }).stage)).toEqual(['linked', 'rolling']);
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
  expect([null, 'D'].map((pickedId) => joined(seenBy('A', shares, { pickedId }).group))).toEqual(['', 'DE']);
  const fewer = { ...shares, E: rolled('E', 'success', { answer: 'left' }) };
  expect(joined(seenBy('A', fewer, { pickedId: 'D' }).group)).toBe('');
});

test('a member who faints on another tablet stops aiding', () => {
  const { psi } = acceptance('g', spending(stored('B'), { fp: 22 }));
  expect(
    joined(seenBy('A', { A: rolled('A'), B: rolled('B', 'success', { psi }), C: rolled('C') }).group),
  ).toBe('AC');
});

test('a Jam in two halves has the odds and results of a Jam in one', () => {
  const [jammer, rival] = [stored('A', { jamAdds: 'abilityLevel' }), stored('B')];
  const request = { abilityId: 'suggestion', rival: rivalOf(rival, 'Suggestion') };
  const challenge = (main) => beginJam(jammer, { ...request, dice: { main } }, loaded()).challenge;
  const ways = THROWS.reduce((all, main) => all + 216 - planAnswer(rival, challenge(main)).odds.ways, 0);
  expect(ways).toBe(planJam(jammer, request).odds.ways);
  for (const opponent of [10, 11]) {
    const whole = jam(jammer, { ...request, dice: { main: 5, opponent } }, loaded());
    expect(answerJam(rival, challenge(5), 'A', loaded(), opponent).stopped).toBe(whole.won);
  }
});
