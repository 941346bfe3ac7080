import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '~/rules/common/time/time';
import { db } from '~/storage/db';
import { addCharacter } from '~/store/actions/add-character';
import { edit } from '~/store/actions/edit';
import { duplicate, setBinned } from '~/store/actions/roster';
import { passTogether } from '~/store/actions/table';
import { beginSitting, creditSitting, steerSitting } from '~/store/actions/timer';
import { step } from '~/store/actions/undo';
import { dispatch } from '~/store/dispatch';
import { useStore } from '~/store/store';
import { sample, withPlay } from '../rules/d20/psionist';

const sitter = withPlay(sample(), { drain: 12 });
const other = { ...sample(), id: 'other' };
const START = 1e12;

const play = async (id = sitter.id) => (await db.characters.get(id)).play;
const labels = (stack) => useStore.getState().history[stack].map(({ label }) => label);
const drain = (who) =>
  dispatch(who.id, { type: 'adjustPool', quantity: 'drain', by: who === sitter ? -1 : 1 });

function at(minute, command) {
  vi.setSystemTime(START + minute * 60_000);
  return command ? steerSitting(sitter.id, START, command) : creditSitting(sitter.id);
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: START });
  await Promise.all(db.tables.map((table) => table.clear()));
  useStore.setState(useStore.getInitialState());
  await addCharacter(sitter);
  await addCharacter(other);
  await beginSitting(sitter.id, HOUR, 1);
});
afterEach(() => vi.useRealTimers());

test('a sitting with pauses is one undo step, and leaves no timer behind', async () => {
  await at(16);
  await at(20, 'pauseTimer');
  await at(30, 'resumeTimer');
  await at(500);
  expect(await play()).toMatchObject({ clock: HOUR, drain: 0, timer: null });
  await step('undo');
  await at(600);
  expect(await play()).toEqual(sitter.play);
  expect(useStore.getState().alert).toBeNull();
});

test('quiet minutes write nothing in the journal', async () => {
  for (let minute = 1; minute <= 16; minute++) await at(minute);
  const entries = await db.journal.filter((entry) => entry.kind === 'meditation').toArray();
  expect(entries.map(({ title }) => title)).toEqual(['Timer set for 1 hour', '15 minutes into a sitting']);
});

test('its minutes leave a refusal on show', async () => {
  await beginSitting(sitter.id, HOUR, 1);
  await at(1);
  expect(useStore.getState().alert.text).toContain('already meditating');
});

test('its minutes keep out of the way of undo and redo for other characters', async () => {
  await drain(other);
  await at(15);
  expect(labels('done').slice(2)).toEqual(['timed sitting', 'Drain +1']);
  await step('undo');
  await at(30);
  await step('redo');
  expect([(await play(other.id)).drain, (await play()).drain]).toEqual([1, 6]);
  await step('undo');
  await step('undo');
  expect(await play()).toEqual(sitter.play);
});

test('undoing part of a sitting that a correction split leaves it paused, and the rest can still be undone', async () => {
  await at(5);
  await drain(sitter);
  await at(30);
  await step('undo');
  await at(45);
  expect(await play()).toMatchObject({ clock: 5 * MINUTE, drain: 11, timer: { runningSince: null } });
  await step('undo');
  await step('undo');
  expect(await play()).toEqual(sitter.play);
  await step('redo');
  await at(50, 'resumeTimer');
  await at(60);
  expect(await play()).toMatchObject({ clock: 15 * MINUTE, drain: 9 });
});

test('an action first credits what is owed, though no page has shown the sitting', async () => {
  useStore.setState({ characters: new Map() });
  vi.setSystemTime(START + 61 * 60_000);
  await passTogether([other.id, sitter.id], { activity: 'awake', seconds: 10 * MINUTE });
  expect(await play()).toMatchObject({ clock: 70 * MINUTE, drain: 0, timer: null });
  await step('undo');
  expect(await play()).toMatchObject({ clock: HOUR, drain: 0 });
});

test('an edit neither splits the sitting’s undo nor, undone, stops the timer or loses its redo', async () => {
  await at(5);
  await edit(sitter, 'Notes', (c) => Object.assign(c, { notes: 'Quiet' }));
  await at(20);
  await step('undo');
  await at(30);
  await step('redo');
  await at(60);
  expect(labels('done').slice(2)).toEqual(['timed sitting', 'Notes']);
  expect(await db.characters.get(sitter.id)).toMatchObject({ notes: 'Quiet', play: { clock: HOUR } });
  await step('undo');
  await step('undo');
  expect(await db.characters.get(sitter.id)).toMatchObject({ notes: '', play: sitter.play });
});

test('a minute that cannot join its sitting still leaves Redo', async () => {
  await drain(sitter);
  await drain(other);
  await step('undo');
  await at(15);
  await step('redo');
  expect([(await play(other.id)).drain, (await play()).drain]).toEqual([1, 8]);
});

test('a timer comes out of the bin, and into a copy, paused at what was sat', async () => {
  vi.setSystemTime(START + 20 * 60_000);
  await duplicate(sitter.id, 'S');
  await setBinned(sitter.id, 'S', true);
  vi.setSystemTime(START + 9e8);
  await setBinned(sitter.id, 'S', false);
  const timers = (await db.characters.toArray()).flatMap(({ play }) => play.timer ?? []);
  expect(timers).toMatchObject(Array(2).fill({ sat: 20 * MINUTE, runningSince: null }));
});
