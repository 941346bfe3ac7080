// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';

const held = new Set();

Object.defineProperty(navigator, 'locks', {
  value: {
    async request(name, _options, granted) {
      if (!granted) held.add(name);
      else granted(held.has(name) ? null : {});
    },
  },
});

async function reload() {
  vi.resetModules();
  const tab = await import('~/ui/kept');
  await tab.takeOverFromClosedTabs();
  return tab;
}

function anotherTab() {
  sessionStorage.clear();
  return reload();
}

function closeAndOpen() {
  held.clear();
  return anotherTab();
}

afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
});

test('a reload keeps everything, a closed app all but secrets, and the next day only drafts', async () => {
  const lifetimes = ['draft', 'evening', 'tab'];
  const tab = await closeAndOpen();
  for (const lifetime of lifetimes) tab.keep(lifetime, 1, lifetime);
  expect(lifetimes.map((await reload()).readKept)).toEqual([1, 1, 1]);
  expect(lifetimes.map((await closeAndOpen()).readKept)).toEqual([1, 1, undefined]);
  vi.setSystemTime(Date.now() + 86_400_000);
  expect(lifetimes.map((await closeAndOpen()).readKept)).toEqual([1, undefined, undefined]);
  expect(localStorage.length).toBe(1);
});

test('two open tabs keep their own drafts, and neither is lost when both are closed', async () => {
  (await closeAndOpen()).keep('note', 'first', 'draft');
  const second = await anotherTab();
  expect(second.readKept('note')).toBeUndefined();
  second.keep('note', 'second', 'draft');
  const found = [];
  for (const _ of [1, 2, 3]) {
    const tab = await closeAndOpen();
    found.push(tab.readKept('note'));
    tab.keep('note', undefined, 'draft');
  }
  expect(found.sort()).toEqual(['first', 'second', undefined]);
});

test('what is forgotten by its key leaves no text behind in any tab’s storage', async () => {
  (await closeAndOpen()).keep('note for ada', 'Secret', 'draft');
  const tab = await anotherTab();
  tab.keep('note for bo', 'Kept', 'draft');
  tab.forgetKeptWhere((key) => key.endsWith('ada'));
  expect(Object.values(localStorage)).toEqual(['{"value":"Kept"}']);
});
