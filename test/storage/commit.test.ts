import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { samplePsionist } from '~/content/sample-psionist';
import { sampleTelepath } from '~/content/sample-telepath';
import { DEFAULT_RULINGS } from '~/rules/character';
import { adjustPool } from '~/rules/d20/play/adjust';
import { db } from '~/storage/db';
import { UNDO_DEPTH } from '~/storage/history';
import { RESTORE_POINTS_KEPT } from '~/storage/restore-points';
import { addCharacter } from '~/store/actions/add-character';
import { edit } from '~/store/actions/edit';
import { duplicate, emptyBin, setBinned } from '~/store/actions/roster';
import { step } from '~/store/actions/undo';
import { dispatch } from '~/store/dispatch';
import { load } from '~/store/engine/load';
import { leaveField } from '~/store/engine/typing';
import { useStore } from '~/store/store';
import { commitElsewhere } from '../device';

const psionist = samplePsionist({ id: 'p', now: 0 }, DEFAULT_RULINGS.d20);
const telepath = sampleTelepath({ id: 't', now: 0 }, DEFAULT_RULINGS.gurps);
const powerId = (name) => psionist.sheet.powers.find((power) => power.name === name).id;

async function reset() {
  await Promise.all(db.tables.map((table) => table.clear()));
  useStore.setState(useStore.getInitialState());
  await addCharacter(psionist);
  await addCharacter(telepath);
  await load({ lists: ['cards'], latest: ['p'] });
}
beforeEach(reset);
afterEach(() => vi.useRealTimers());

const stored = async () => ({
  characters: await db.characters.toArray(),
  cards: await db.cards.toArray(),
  journal: (await db.journal.toArray()).filter((entry) => !entry.undone),
});
const drain = (by) => dispatch('p', { type: 'adjustPool', quantity: 'drain', by });
const setCon = (con) => edit(psionist, 'Constitution', (c) => Object.assign(c.sheet.scores, { con }), 'con');
const depth = () => useStore.getState().history.done.length;

const action = fc.oneof(
  fc.constantFrom(-1, 1, 5).map((by) => () => drain(by)),
  fc
    .constantFrom(...psionist.sheet.powers)
    .map((power) => () => dispatch('p', { type: 'activate', powerId: power.id })),
  fc
    .record({
      activity: fc.constantFrom('awake', 'meditate', 'sleep', 'downtime'),
      seconds: fc.integer({ min: 1, max: 200_000 }),
    })
    .chain((span) =>
      fc.constantFrom(
        () => dispatch('p', { type: 'passTime', span }),
        () => dispatch('t', { type: 'passTime', span }),
      ),
    ),
  fc.integer({ min: 1, max: 20 }).map((con) => () => setCon(con).then(leaveField)),
  fc.constantFrom(
    () => duplicate('p', 'P'),
    () => setBinned('t', 'T', true),
    emptyBin,
  ),
);

test('undo and redo restore every earlier state exactly', { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 1, maxLength: 10 }), async (actions) => {
      await reset();
      const states = [await stored()];
      for (const run of actions) {
        const before = depth();
        await run();
        if (depth() > before) states.push(await stored());
        else expect(await stored()).toEqual(states.at(-1));
      }
      for (const state of states.toReversed().slice(1)) {
        await step('undo');
        expect(await stored()).toEqual(state);
      }
      for (const state of states.slice(1)) {
        await step('redo');
        expect(await stored()).toEqual(state);
      }
      expect(useStore.getState().characters.get('p')).toEqual(await db.characters.get('p'));
    }),
    { numRuns: 30 },
  );
});

test('the stack is 100 deep, and older steps leave no images behind', { timeout: 60_000 }, async () => {
  for (let i = 0; i < UNDO_DEPTH + 5; i++) await drain(1);
  expect(await db.steps.count()).toBe(100);
  for (let i = 0; i < UNDO_DEPTH + 1; i++) await step('undo');
  expect((await db.characters.get('p')).play.drain).toBe(5);
  await drain(1);
  expect(await db.steps.count()).toBe(1);
});

test('an undone entry stays in the journal, marked', async () => {
  await drain(2);
  await step('undo');
  expect(
    useStore
      .getState()
      .latest.get('p')
      .map(({ title }) => title),
  ).not.toContain('Drain +2');
  expect((await db.journal.toArray()).findLast(({ characterId }) => characterId === 'p')).toMatchObject({
    title: 'Drain +2',
    changes: { drain: 2 },
    undone: true,
  });
});

test('a step whose rows have changed since is dropped and not applied', async () => {
  await drain(2);
  await db.characters.update('p', { 'play.drain': 7 });
  await step('undo');
  expect((await db.characters.get('p')).play).toMatchObject({ drain: 7 });
  expect(useStore.getState().alert.text).toContain('Could not undo Drain +2');
});

test('a tap’s step holds only the fields that it changed, and its undo leaves the others alone', async () => {
  await drain(2);
  const [{ before }] = (await db.steps.toArray()).at(-1).changes;
  expect(Object.keys(before).filter((field) => field !== 'updatedAt')).toEqual(['play.drain']);
  await db.characters.update('p', { name: 'Renamed' });
  await step('undo');
  expect(await db.characters.get('p')).toMatchObject({
    name: 'Renamed',
    sheet: psionist.sheet,
    play: { drain: 0 },
  });
});

test('a tap builds on what another tab has saved, even before this tab hears of it', async () => {
  await commitElsewhere(async (draft) => {
    const before = await draft.character('p');
    draft.record(before, adjustPool(before, 'drain', 3));
  });
  await drain(1);
  expect((await stored()).journal.filter(({ characterId }) => characterId === 'p')).toHaveLength(3);
  for (const left of [4, 3, 0]) {
    expect(useStore.getState().characters.get('p').play.drain).toBe(left);
    await step('undo');
  }
});

test('a refusal is given only by the character as it is stored', async () => {
  const daze = () => dispatch('p', { type: 'activate', powerId: powerId('Daze') });
  const awake = await db.characters.get('p');
  await drain(50);
  expect(await daze()).toBeUndefined();
  await db.characters.put(awake);
  expect(await daze()).toMatchObject({ title: 'Daze' });
});

test('a row that was damaged after it was shown is not written over', async () => {
  await db.characters.update('p', { sheet: 'lost' });
  const before = await stored();
  await drain(1);
  expect(useStore.getState().alert.text).toContain('cannot read this saved data');
  expect(await stored()).toEqual(before);
});

test('typing through a low score is one step with no effect in play', async () => {
  await dispatch('p', { type: 'activate', powerId: powerId('Force Ward') });
  const before = await stored();
  await Promise.all([setCon(1), setCon(16)]);
  expect(await db.characters.get('p')).toMatchObject({
    sheet: { scores: { con: 16 } },
    play: before.characters[0].play,
  });
  expect((await stored()).journal).toHaveLength(before.journal.length + 1);
  await step('undo');
  expect(await stored()).toEqual(before);
});

test('what could not be restored from a backup is not stored', async () => {
  const before = await stored();
  await edit(psionist, 'Name', (c) => Object.assign(c, { name: 'x'.repeat(201) }));
  expect(useStore.getState()).toMatchObject({
    save: 'saved',
    alert: { text: expect.stringContaining('name') },
  });
  expect(await stored()).toEqual(before);
});

test('the first change of each day keeps a restore point, up to the bound', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  for (let day = 1; day <= RESTORE_POINTS_KEPT + 3; day++) {
    vi.setSystemTime(new Date(2100, 0, day, 12));
    await drain(1);
    await drain(1);
  }
  const drains = (await db.restorePoints.toArray()).map((point) => point.character.play.drain);
  expect(drains).toEqual(Array.from({ length: RESTORE_POINTS_KEPT }, (_, i) => 6 + 2 * i));
});

test('undoing “Empty the bin” brings back the restore points too', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2100, 0, 1) });
  await setBinned('t', 'T', true);
  const points = await db.restorePoints.toArray();
  expect(points).toMatchObject([{ characterId: 't' }]);
  await emptyBin();
  expect(await db.restorePoints.count()).toBe(0);
  await step('undo');
  expect(await db.restorePoints.toArray()).toEqual(points);
});

test('a command from another device is journalled, and undone, under its sender’s name', async () => {
  await dispatch('p', { type: 'adjustPool', quantity: 'drain', by: 2 }, { sender: 'Ines' });
  const { latest, history } = useStore.getState();
  expect(latest.get('p')[0]).toMatchObject({ title: 'Drain +2', sender: 'Ines' });
  expect(history.done.at(-1).label).toBe('Drain +2, from Ines');
});

test.each([
  [{ type: 'unknown' }, 'plays by other rules'],
  [{ type: 'restoreAbility', abilityId: 'a' }, 'plays by other rules'],
  [{ type: 'adjustPool', quantity: 'drain', by: '1' }, '“by”'],
])('%j is refused and changes nothing', async (command, words) => {
  const before = await stored();
  expect(await dispatch('p', command)).toBeUndefined();
  expect(useStore.getState().alert.text).toContain(words);
  expect(await stored()).toEqual(before);
});
