import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { actNow, delay, leave, move, nextTurn, setScore } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { summaryLines } from '~/rules/encounter/summary';
import { rulesOf } from '~/rules/systems';
import { db } from '~/storage/db';
import { changeOrder, endEncounter, enterEncounter } from '~/store/actions/encounters';
import { addGroup, deleteGroup, setGroup } from '~/store/actions/groups';
import { dispatchEach } from '~/store/actions/landings';
import { setBinned } from '~/store/actions/roster';
import { step } from '~/store/actions/undo';
import { change } from '~/store/change';
import { dispatch } from '~/store/dispatch';
import { load } from '~/store/engine/load';
import { useStore } from '~/store/store';
import { emptyDevice } from '../device';
import { psionist, telepath, warded } from '../party';

const state = () => useStore.getState();
const encounter = () => state().lists.encounters[0];
const character = (id) => state().characters.get(id);
const effects = (id) => character(id).play.effects.map(({ name }) => name);
const conditions = (id) =>
  rulesOf(character(id))
    .conditions(character(id))
    .map(({ kind }) => kind);
const revise = (revision) => changeOrder(EVERYONE, 'step', revision);
const damage = (id, amount, type) => dispatch(id, { type: 'damage', damage: { amount, type } });
const daze = (id, name = 'Dazed', count = 1) =>
  dispatch(id, {
    type: 'addEffect',
    effect: { name, changes: [], lasts: { count, unit: 'round' }, source: '' },
  });

async function next(times = 1) {
  for (let n = 0; n < times; n++) await revise(nextTurn);
}

/** Starts a fight among the first `count` characters, in the order given. */
async function fight(characters, count = characters.length) {
  await emptyDevice();
  await change((draft) => characters.map((one) => draft.put('characters', one)));
  const ids = characters.map(({ id }) => id);
  await load({ lists: ['cards', 'groups', 'encounters'], characters: ids });
  await enterEncounter(EVERYONE, ids.slice(0, count), 'start');
  for (const [index, id] of ids.slice(0, count).entries()) {
    await revise((now, isSkipped) => setScore(now, id, 20 - 3 * index, isSkipped));
  }
}

beforeEach(emptyDevice);

test.each([
  ['d20', psionist, 6],
  ['GURPS', telepath, 1],
])(
  '%s: if C dazes A for 1 round, A is dazed on their next turn and not when C’s begins',
  async (_, make, round) => {
    await fight(['A', 'B', 'C'].map((name) => make(name)));
    await next(2);
    await daze('a');
    await next(2);
    expect(encounter()).toMatchObject({ round: 2, currentId: 'b' });
    expect(effects('a')).toEqual(['Dazed']);
    await next();
    expect(effects('a')).toEqual([]);
    expect(['a', 'b', 'c'].map((id) => character(id).play.clock)).toEqual([round, round, round]);
  },
);

test('Strain runs with the rounds, and the step says who passed out', async () => {
  const ada = warded('Ada', 6);
  ada.play.tickCount = 594;
  await fight([ada]);
  const { mishaps } = await revise(nextTurn);
  expect(mishaps).toMatchObject([{ name: 'Ada', grave: true }]);
  await step('undo');
  expect([encounter().round, conditions('ada')]).toEqual([1, []]);
});

test('the dying get their turn and its roll, and the dead and the binned are skipped', async () => {
  await fight(['A', 'B', 'C', 'D'].map((name) => psionist(name)));
  await damage('b', 39, 'lethal');
  await setBinned('c', 'C', true);
  await damage('d', 31, 'lethal');
  await next();
  expect(encounter().currentId).toBe('d');
  expect(rulesOf(character('d')).dueRolls(character('d'))).toMatchObject([{ name: 'Stabilise' }]);
});

test.each([
  ['stabilise', psionist, 30, 'lethal'],
  ['consciousness', telepath, 11, 'cr'],
])('the %s roll waits for the turn, so it comes once a round', async (key, make, amount, type) => {
  const isDue = () =>
    rulesOf(character('b'))
      .dueRolls(character('b'))
      .some((due) => due.key === key);
  await fight([make('A'), make('B')]);
  for (const score of [30, 1]) await revise((now, isSkipped) => setScore(now, 'b', score, isSkipped));
  await damage('b', amount, type);
  expect(isDue()).toBe(false);
  await next();
  expect(isDue()).toBe(true);
  await dispatch('b', { type: 'waveAway', key });
  await next();
  expect(isDue()).toBe(false);
});

test('someone stunned in a fight rolls to recover on their turn', async () => {
  await fight([telepath('A'), telepath('B')]);
  await damage('b', 7, 'cr');
  await dispatch('b', { type: 'rollDue', key: 'majorWound', dice: { main: 12 } });
  expect(character('b').play).toMatchObject({ stunned: true, rollsDue: [] });
  await next();
  expect(character('b').play.rollsDue).toEqual(['stun']);
});

test('the journal has each initiative that was rolled', async () => {
  await fight([psionist('Ada'), telepath('Bryn')], 0);
  await enterEncounter(EVERYONE, ['ada', 'bryn'], 'start');
  expect(await db.journal.toArray()).toMatchObject([
    { characterId: 'ada', title: 'Initiative', rolls: [{ total: encounter().fighters[0].initiative.score }] },
  ]);
});

test('the summary counts what was lost and healed within a turn, for a whole selection', async () => {
  await fight([psionist('Ada'), psionist('Bryn')]);
  await damage('ada', 9, 'lethal');
  await damage('bryn', 30, 'lethal');
  await dispatchEach(['ada', 'bryn'].map((id) => [id, { type: 'heal', healing: { amount: 9, type: 'hp' } }]));
  await damage('ada', 2, 'lethal');
  const [, ...lines] = summaryLines(await endEncounter(EVERYONE));
  expect(lines).toEqual(['Bryn fell.', 'Ada took 11 damage.', 'Bryn took 30 damage.']);
});

test('GURPS uses count as in combat, and shock lasts to the end of the next turn, past the wrap', async () => {
  await fight([telepath('A'), telepath('B')]);
  expect(character('a').play.inCombat).toBe(true);
  await next();
  await damage('a', 3, 'cr');
  await next();
  expect(conditions('a')).toContain('shock');
  await next();
  expect(conditions('a')).toEqual([]);
  await endEncounter(EVERYONE);
  expect(character('a').play.inCombat).toBe(false);
});

test('an effect outlives the fight by exactly what is left of it', async () => {
  await fight([psionist('A'), psionist('B')]);
  await daze('b', 'Shaken', 2);
  await next(2);
  await endEncounter(EVERYONE);
  expect(effects('b')).toEqual(['Shaken']);
  await dispatch('b', { type: 'passTime', span: { activity: 'awake', seconds: 'round' } });
  expect(effects('b')).toEqual([]);
});

test('the summary counts damage that was healed, and those who left', async () => {
  await fight([psionist('Ada'), psionist('Bryn'), telepath('Cato')]);
  await damage('ada', 9, 'lethal');
  await dispatch('ada', { type: 'adjustPool', quantity: 'drain', by: 3 });
  await next();
  await dispatch('ada', { type: 'adjustPool', quantity: 'hp', by: 9 });
  await damage('bryn', 30, 'lethal');
  await revise((now, isSkipped) => leave(now, 'bryn', isSkipped));
  await next();
  await dispatch('cato', { type: 'adjustPool', quantity: 'qp', by: -2 });
  const [rounds, fallen, ...costs] = summaryLines(await endEncounter(EVERYONE));
  expect([rounds, fallen]).toEqual(['The fight lasted 2 rounds.', 'Bryn fell.']);
  expect(costs).toEqual([
    'Ada took 9 damage and gained 3 Drain.',
    'Bryn took 30 damage.',
    'Cato spent 2 QP.',
  ]);
});

test('nobody is in two fights, and a group’s fight ends with the group', async () => {
  await fight([psionist('Ada'), telepath('Bryn')], 1);
  const id = await addGroup('Tuesday');
  await setGroup(['ada', 'bryn'], id);
  expect(await enterEncounter(id, ['ada', 'bryn'], 'start')).toBeUndefined();
  expect(state().alert.text).toContain('Ada is already in a fight');
  await enterEncounter(id, ['bryn'], 'start');
  await deleteGroup(state().lists.groups[0]);
  expect(state().lists.encounters).toMatchObject([{ id: EVERYONE }]);
  expect(character('bryn').play.inCombat).toBe(false);
});

const IDS = ['a', 'b', 'c', 'd', 'e'];
const someone = fc.constantFrom(...IDS);
const action = fc.oneof(
  { weight: 8, arbitrary: fc.constant({ does: 'next' }) },
  {
    weight: 3,
    arbitrary: fc.record({ does: fc.constant('effect'), id: someone, n: fc.integer({ min: 1, max: 2 }) }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      does: fc.constantFrom('join', 'leave', 'move', 'type', 'delay', 'actNow', 'undo'),
      id: someone,
      other: someone,
      n: fc.integer({ min: 1, max: 22 }),
    }),
  },
);

const ACTIONS = {
  next: () => revise(nextTurn),
  join: ({ id }) => enterEncounter(EVERYONE, [id], 'join'),
  leave: ({ id }) => revise((now, isSkipped) => leave(now, id, isSkipped)),
  move: ({ id, other }) => revise((now, isSkipped) => move(now, id, other, isSkipped)),
  type: ({ id, n }) => revise((now, isSkipped) => setScore(now, id, n, isSkipped)),
  delay: () => revise(delay),
  actNow: ({ id }) => revise((now) => actNow(now, id)),
};

const orderOf = ({ fighters }) => fighters.map(({ id }) => id);

/** Checks one step against what a GM with a pencil would have noted, and returns the notes after it. */
function checked(old, { does, id }, before, after) {
  const notes = structuredClone(old);
  const wrapped = after.round > before.round;
  const turnMoved = wrapped || after.currentId !== before.currentId;
  const disturbed = does === 'next' ? null : does === 'delay' ? before.currentId : id;

  if (does === 'next' && before.currentId) notes.acted.push(before.currentId);
  if (does === 'leave') {
    notes.owed = notes.owed.filter((other) => other !== id);
    notes.effects = notes.effects.filter(({ on }) => on !== id);
  }
  expect(notes.acted).toEqual([...new Set(notes.acted)]);
  if (wrapped) {
    expect(notes.acted).toEqual(expect.arrayContaining(notes.owed));
    Object.assign(notes, { acted: [], owed: orderOf(after) });
  }

  for (const effect of notes.effects) {
    if (turnMoved && !effect.order) {
      const order = orderOf(before);
      effect.order = order.map((other, i) => [other, i < order.indexOf(before.currentId)]);
    }
    effect.order &&= effect.order.filter(([other]) => other !== disturbed);
    // In its last round, it runs through the turns of those who came before the one on whose turn it began.
    const runs =
      after.round === effect.lastRound
        ? new Map(effect.order).get(after.currentId)
        : after.round < effect.lastRound;
    if (runs !== undefined)
      expect([effect.name, effects(effect.on).includes(effect.name)]).toEqual([effect.name, runs]);
  }
  return notes;
}

test('through joins, departures, moves and undos, everyone acts once a round and effects end on time', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.boolean(), { minLength: 5, maxLength: 5 }),
    fc.array(action, { minLength: 25, maxLength: 40 }),
    async (isD20, actions) => {
      await fight(
        IDS.map((id, i) => (isD20[i] ? psionist : telepath)(id)),
        3,
      );
      const past = [];
      let notes = { owed: orderOf(encounter()), acted: [], effects: [] };
      for (const [index, given] of actions.entries()) {
        const before = encounter();
        const { does, id, n } = given;
        const isIn = orderOf(before).includes(id);
        if (does === 'undo') {
          if (past.length === 0) continue;
          await step('undo');
          const earlier = past.pop();
          expect(encounter()).toEqual(earlier.before);
          notes = earlier.notes;
        } else if (does === 'effect') {
          if (!isIn) continue;
          await daze(id, `Effect ${index}`, n);
          past.push({ before, notes });
          notes = {
            ...notes,
            effects: [...notes.effects, { name: `Effect ${index}`, on: id, lastRound: before.round + n }],
          };
        } else if (!(does === 'join' && isIn) && (await ACTIONS[does](given))) {
          past.push({ before, notes });
          notes = checked(notes, given, before, encounter());
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 20 });
}, 120_000);
