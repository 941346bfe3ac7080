// Screens are tested through their routes, with the real router and store on an in-memory IndexedDB.
// A test file begins with `// @vitest-environment jsdom`.
import { createMemoryHistory, RouterProvider } from '@tanstack/react-router';
import { act, cleanup, configure, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, vi } from 'vitest';
import { createAppRouter } from '~/app/routes';
import { openTool } from '~/components/page/tools';
import { db } from '~/storage/db';
import { change } from '~/store/change';
import { refresh } from '~/store/engine/load';
import { enqueue } from '~/store/engine/queue';
import { useStore } from '~/store/store';
import { forgetAllKept } from '~/ui/useKeptState';
import './stand-ins';

export { screen, waitFor, within };

// The first visit to a route compiles its files.
vi.setConfig({ testTimeout: 60_000 });
configure({ asyncUtilTimeout: 10_000, defaultHidden: true, getElementError: shortError });

/** The page's words say more than its markup, and take less time to print. */
function shortError(message) {
  return new Error(
    `${message?.split('\n')[0]}\n\nThe page says: ${document.body.textContent.slice(0, 2_000)}`,
  );
}

let router = null;

/** Waits for storage, the router and React to finish whatever was started. */
async function settle() {
  let before = null;
  do {
    before = useStore.getState();
    await act(async () => {
      await enqueue(async () => {});
      await new Promise((resolve) => setTimeout(resolve));
    });
  } while (useStore.getState() !== before || router?.state.isLoading);
}

async function closeTab() {
  cleanup();
  router = null;
  await settle();
  openTool(null);
  useStore.setState(useStore.getInitialState());
}

async function start(history) {
  await refresh();
  router = createAppRouter(history);
  await router.load();
  render(<RouterProvider router={router} />);
  await settle();
}

afterEach(async () => {
  vi.useRealTimers();
  await closeTab();
  await Promise.all(db.tables.map((table) => table.clear()));
  forgetAllKept();
  localStorage.clear();
});

/** As in the fixed names: a dialog before the page, then the exact name, then the first that starts with it. */
function query(role, name) {
  const matches = (found) => (name instanceof RegExp ? name.test(found) : found.startsWith(name));
  for (const scope of [...document.querySelectorAll('dialog[open]')].reverse().concat(document.body)) {
    const all = within(scope).queryAllByRole(role, name === undefined ? {} : { name: matches });
    if (all.length > 1 && typeof name === 'string')
      return within(scope).queryAllByRole(role, { name })[0] ?? all[0];
    if (all[0]) return all[0];
  }
  return null;
}

function get(role, name) {
  const found = query(role, name);
  if (!found) throw shortError(`There is no ${role} named “${name}”.`);
  return found;
}

const find = (role, name) => waitFor(() => get(role, name));
const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

async function press(role, target) {
  await user.click(target instanceof Element ? target : await find(role, target));
  await settle();
}

const app = {
  user,
  settle,
  /** Null when there is none. */
  query,
  get,
  find,
  press,
  button: (name) => get('button', name),
  box: (name) => get('textbox', name),
  meter: (name) => Number(get('meter', name).getAttribute('aria-valuenow')),
  /** The words of the first element of a role, such as 'status', 'alert' or 'main'. */
  text: (role, name) => get(role, name).textContent,
  path: () => router.state.location.pathname,
  /** Taps each button in turn, by name or as an element, and waits for what it changed to be saved and shown. */
  async tap(...buttons) {
    for (const button of buttons) await press('button', button);
  },
  go: (name) => press('link', name),
  tab: (name) => press('tab', name),
  /** Replaces what a text box or search box holds. */
  async fill(name, text) {
    const box = await waitFor(() => query('searchbox', name) ?? get('textbox', name));
    await user.clear(box);
    if (text) await user.paste(text);
    await settle();
  },
  async choose(name, option) {
    await user.selectOptions(await find('combobox', name), option);
    await settle();
  },
  async back() {
    act(() => router.history.back());
    await settle();
  },
  /** Forgets the mirror and every component's state. Storage, kept drafts and the address stay. */
  async reload(href = router.state.location.href) {
    await closeTab();
    await start(createMemoryHistory({ initialEntries: [href] }));
  },
  /** Opens a fresh copy of the 'Psionist' or the 'Telepath'. */
  async sample(kind) {
    await app.go('Characters');
    await app.tap(`Try Sample ${kind}`);
    await find('heading', `Sample ${kind}`);
  },
  expectMeters(values) {
    expect(Object.fromEntries(Object.keys(values).map((name) => [name, app.meter(name)]))).toEqual(values);
  },
};

/** Opens the app at `route`, on a device that holds `rows`, such as `{ characters: [psionist('Ada')] }`, and has nothing to undo. */
export async function openApp(route = '/', rows = {}) {
  const all = Object.entries(rows).flatMap(([table, list]) => list.map((row) => [table, row]));
  if (all.length > 0) {
    const stored = await change((draft) => all.map(([table, row]) => draft.put(table, row)));
    if (!stored) throw new Error(useStore.getState().alert?.text);
    await Promise.all([db.history.clear(), db.steps.clear()]);
  }
  useStore.setState(useStore.getInitialState());
  await start(createMemoryHistory({ initialEntries: [route] }));
  return app;
}
