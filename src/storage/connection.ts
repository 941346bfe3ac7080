import type Dexie from 'dexie';

/** A newer release has taken over the database, and this one must not write to it. */
export class Outdated extends Error {
  override name = 'Outdated';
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
