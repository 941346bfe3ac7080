import { createHashHistory, createRootRoute, createRouter, RouterProvider } from '@tanstack/react-router';
import Dexie from 'dexie';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

// The least that an app on this stack can be: one stored number, and one strict write per tap.
const db = new Dexie('baseline', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ counts: 'id' });
const useCount = create(() => ({ id: 1, n: 0 }));

async function add() {
  const next = { id: 1, n: useCount.getState().n + 1 };
  await db.counts.put(next);
  useCount.setState(next);
}

function Counter() {
  return (
    <button type="button" onClick={add}>
      Count {useCount((count) => count.n)}
    </button>
  );
}

const routeTree = createRootRoute({
  component: Counter,
  loader: async () => useCount.setState((await db.counts.get(1)) ?? {}),
});
const router = createRouter({ routeTree, history: createHashHistory() });
router.load().then(() => {
  createRoot(document.getElementById('root')).render(<RouterProvider router={router} />);
  setTimeout(() => navigator.serviceWorker.register('./sw.js'), 200);
});
