import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leave } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { between, THROWS } from '../telepath';
import { FAILS, FUMBLES, groupOf, guest, JOINS, joined, linked, reread } from './groups';

const kind = fc.constantFrom('touch', 'touch', 'mental');

/** A random tree, so that all are connected, with some further links. */
const graphs = (most) =>
  between(2, most).chain((size) => {
    const ids = [...'ABCDEFGHIJ'.slice(0, size)];
    const linkFrom = (i) =>
      fc.record({ fromId: fc.constant(ids[i]), toId: fc.constantFrom(...ids.slice(0, i)), kind });
    return fc.record({
      ids: fc.constant(ids),
      links: fc
        .tuple(
          fc.tuple(...ids.slice(1).map((_, i) => linkFrom(i + 1))),
          fc.array(between(1, size - 1).chain(linkFrom), { maxLength: 3 }),
        )
        .map((both) => both.flat()),
      totals: fc.tuple(...ids.map(() => fc.constantFrom(JOINS, JOINS, JOINS, JOINS, FAILS, FUMBLES))),
      skills: fc.tuple(...ids.map(() => between(0, 14))),
    });
  });

/** The model: spread from each success until nothing changes, and keep the largest sets of two or more. */
function largestParts(links, dice) {
  const passes = (id, link) => dice[id] === JOINS || (dice[id] === FAILS && link.kind === 'touch');
  const successes = Object.keys(dice).filter((id) => dice[id] === JOINS);
  const parts = successes.map((start) => {
    const reached = new Set([start]);
    for (const _ of links) {
      for (const link of links) {
        const ends = [link.fromId, link.toId];
        if (!ends.every((id) => passes(id, link)) || !ends.some((id) => reached.has(id))) continue;
        for (const id of ends) reached.add(id);
      }
    }
    return successes.filter((id) => reached.has(id)).join('');
  });
  const most = Math.max(2, ...parts.map((part) => part.length));
  return [...new Set(parts.filter((part) => part.length === most))].sort();
}

function found(group) {
  const { joined, tied } = membershipOf(group);
  return [joined, ...tied]
    .map((part) => part.map((member) => member.id).join(''))
    .filter(Boolean)
    .sort();
}

const diceOf = (ids, totals) => Object.fromEntries(ids.map((id, i) => [id, totals[i]]));

test('who joins is what plain reachability says', () => {
  fc.assert(
    fc.property(graphs(10), ({ ids, links, totals }) => {
      const dice = diceOf(ids, totals);
      // At skill 11 in a group of at most ten, 5 succeeds and 16 is a plain failure.
      const group = groupOf(
        ids.map((id) => guest(id, { skill: 11, linkSkill: 11 })),
        { links, shape: null },
      );
      const rolled = linked(group, dice);
      expect(found(rolled)).toEqual(largestParts(links, dice));
      expect(joined(rolled) !== '').toBe(largestParts(links, dice).length === 1);
    }),
    { numRuns: 400 },
  );
});

test('leaving is as if that member had never conducted', () => {
  fc.assert(
    fc.property(graphs(10), fc.nat(), ({ ids, links }, n) => {
      const group = linked(groupOf(ids, { links, shape: null }));
      const leaver = ids[n % ids.length];
      const dice = diceOf(
        ids,
        ids.map((id) => (id === leaver ? FUMBLES : JOINS)),
      );
      expect(found(reread(group, leave(group, leaver)))).toEqual(largestParts(links, dice));
    }),
  );
});

test('the weak links are those whose critical failure alone leaves someone else out', () => {
  fc.assert(
    fc.property(graphs(10), ({ ids, links }) => {
      const group = groupOf(ids, { links, shape: null });
      const splits = (id) =>
        ids.length > 2 && joined(linked(group, { [id]: FUMBLES })).length < ids.length - 1;
      expect(planLinkUp(group).parts.map((part) => part.weak)).toEqual(ids.map(splits));
    }),
  );
});

test('the chance that all join is a count over every throw', () => {
  const totals = [...new Set(THROWS)].map((total) => [total, THROWS.filter((one) => one === total).length]);
  fc.assert(
    fc.property(graphs(3), ({ ids, links, skills }) => {
      const guests = ids.map((id, i) =>
        guest(id, { skill: skills[i], linkSkill: skills[i], reach: 'oneWay' }),
      );
      const group = groupOf(guests, { links, shape: null });
      const count = (thrown) =>
        thrown.length === ids.length
          ? Number(joined(linked(group, diceOf(ids, thrown))).length === ids.length)
          : totals.reduce((all, [total, ways]) => all + ways * count([...thrown, total]), 0);
      const { ways, outOf } = planLinkUp(group).allJoin;
      expect(ways * 216 ** ids.length).toBe(count([]) * outOf);
    }),
    { numRuns: 5 },
  );
});
