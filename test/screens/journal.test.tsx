// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { startSearch } from '~/features/journal/search';
import { NO_FILTER } from '~/formats/journal/filter';
import { DAY } from '~/rules/common/time/time';
import { db } from '~/storage/db';
import { dispatch } from '~/store/dispatch';
import { entry } from '../formats/files';
import { psionist } from '../party';
import { openApp, waitFor } from './app';

const JOURNAL = '/characters/ada/journal';
const ada = (journal = []) => ({ characters: [psionist('Ada')], journal });
const expectTitles = (titles) =>
  waitFor(() =>
    expect([...document.querySelectorAll('article h3')].map((h) => h.textContent.trim())).toEqual(titles),
  );

test('a note survives Back and a reload, until it is saved', async () => {
  const app = await openApp('/characters/ada', ada());
  await app.go('Journal');
  await app.tap('Write a note');
  await app.fill('Note', 'Met the Duke');
  await app.back();
  await app.go('Journal');
  await app.reload();
  expect(app.box('Note').value).toBe('Met the Duke');
  await app.tap('Save note');
  await app.reload();
  expect(app.query('dialog')).toBeNull();
  await expectTitles(['Note']);
  await app.tap('Edit note', 'Delete note');
  await expectTitles([]);
  await app.tap('Undo');
  await expectTitles(['Note']);
});

test('search finds dice however they are spaced, and a game day', async () => {
  const journal = [
    { ...entry(1, 'ada'), clock: 0, title: 'Roll 3d6 + 2' },
    { ...entry(2, 'ada'), clock: DAY, title: 'Roll 3d6' },
    { ...entry(3, 'ada'), clock: 10 * DAY, title: 'Rest' },
  ];
  const app = await openApp(JOURNAL, ada(journal));
  for (const [query, titles] of [
    ['3d6+2', ['Roll 3d6 + 2']],
    ['day 2 roll', ['Roll 3d6']],
    ['Day 1', ['Roll 3d6 + 2']],
    ['day 11', ['Rest']],
    ['3d6 + 2', ['Roll 3d6 + 2']],
  ]) {
    await app.fill('Search the journal', query);
    await expectTitles(titles);
  }
});

test('a save adds to a search without starting it again', async () => {
  await openApp('/about', ada(Array.from({ length: 1_000 }, (_, n) => entry(n + 1, 'ada'))));
  const onProgress = vi.fn();
  const search = startSearch('ada', { filter: { ...NO_FILTER, query: '777' }, beyond: null }, onProgress);
  await search.want(1);
  await act(() => dispatch('ada', { type: 'writeNote', text: 'Room 777' }));
  const transactions = vi.spyOn(db, 'transaction');
  await search.catchUp();
  expect(onProgress.mock.lastCall[0].entries.map(({ title }) => title)).toEqual(['Note', 'Entry 777']);
  expect(transactions).toHaveBeenCalledTimes(2);
});
