import { commit } from '~/storage/commit';
import { db, transact } from '~/storage/db';
import { Draft } from '~/store/engine/draft';
import { useStore } from '~/store/store';

export async function emptyDevice() {
  await Promise.all(db.tables.map((table) => table.clear()));
  useStore.setState(useStore.getInitialState());
}

/** Writes as another tab would: the store hears nothing of it, and a failure is thrown. */
export const commitElsewhere = (work) =>
  transact('rw', (tables) => {
    const draft = new Draft(tables, Date.now());
    return commit(draft, () => work(draft));
  });
