import type Dexie from 'dexie';

/** A newer release has taken over the database, and this one must not write to it. */
export class Outdated extends Error {
  override name = 'Outdated';
}

/** The browser has deleted the database that this page had open, so the page holds the only copy of what it shows. */
export class Cleared extends Error {
  override name = 'Cleared';
}

/** How browsers say that a connection has gone, as iOS does after a spell in the background. */
const LOST = /^(DatabaseClosed|InvalidState|Unknown|Abort)Error$/;

/** Dexie wraps what the browser threw. */
export function causeOf(error: unknown): unknown {
  const { inner, failures } = (error ?? {}) as { inner?: unknown; failures?: unknown[] };
  const wrapped = inner ?? failures?.[0];
  return wrapped ? causeOf(wrapped) : error;
}

/** Returns a check that throws once the database is newer than this release, which Dexie would quietly reopen. */
export function watchVersion(db: Dexie): () => void {
  let overtaken = false;
  db.on('versionchange', ({ newVersion }) => {
    overtaken ||= newVersion !== null;
  });
  return () => {
    // Dexie's version 1 is IndexedDB's 10.
    if (overtaken || db.backendDB().version >= (db.verno + 1) * 10) throw new Outdated();
  };
}

/** A table of one row, which is written once, when a database is made, and so tells it from any earlier one. */
const BIRTHMARK = 'birthmark';

type Clearing = {
  /** Throws once the database has been made anew, which Dexie does without a word. */
  refuseIfCleared: () => void;
  /** The listener is called when the browser takes the connection away, as it does to clear storage. */
  onDropped: (listener: () => void) => void;
};

export function watchClearing(db: Dexie): Clearing {
  let first: Promise<unknown> | undefined;
  let cleared = false;
  let dropped = (): void => {};
  db.on('populate', (creating) => creating.table(BIRTHMARK).add({ id: BIRTHMARK, mark: Math.random() }));
  db.on('versionchange', ({ newVersion }) => {
    // Dexie's own listener, which closes the connection, comes after this one.
    if (newVersion === null) setTimeout(dropped);
  });
  async function compare(before: unknown, now: unknown): Promise<void> {
    const mark = await now;
    cleared ||= mark !== undefined && mark !== (await before);
  }
  db.on(
    'ready',
    (opened) => {
      db.backendDB().addEventListener('close', () => dropped());
      const mark = opened.table(BIRTHMARK).get(BIRTHMARK, (row) => row?.mark);
      if (first) return compare(first, mark);
      // A start has nothing to compare, so it does not wait.
      first = mark.catch(() => undefined);
    },
    true,
  );
  return {
    refuseIfCleared() {
      if (cleared) throw new Cleared();
    },
    onDropped(listener) {
      dropped = listener;
    },
  };
}

/**
 * Runs a transaction, and once more on a new connection if the old one had gone. `attempt` calls `committing`
 * when its work is done: from then on a failure may hide a write that landed, so it is never repeated.
 */
export async function reconnecting<T>(
  db: Dexie,
  attempt: (committing: () => void) => Promise<T>,
): Promise<T> {
  let mayRepeat = true;
  try {
    return await attempt(() => {
      mayRepeat = false;
    });
  } catch (error) {
    if (!LOST.test((causeOf(error) as Error | null)?.name ?? '') && db.isOpen()) throw error;
    db.close({ disableAutoOpen: false });
    if (!mayRepeat) throw error;
    return attempt(() => {});
  }
}
