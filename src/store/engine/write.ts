import { type CommitOptions, type Committed, commit } from '~/storage/commit';
import { transact } from '~/storage/db';
import { useStore } from '~/store/store';
import { Draft } from './draft';
import { publish } from './save';
import { asSitting, creditOwed } from './timer-minutes';

export type ChangeOptions = CommitOptions & {
  /** The wall time of the change, for a caller that must know it beforehand. */
  now?: number;
  /** Nobody at this device asked for it, so any alert stays showing. */
  quiet?: boolean;
  /** For what the screen does next, such as closing a panel. After an `await`, that would take a second render. */
  onSaved?: () => void;
};

export type Work<T> = (draft: Draft) => Promise<T> | T;

async function write<T>(
  work: Work<T>,
  { now = Date.now(), onSaved, ...options }: ChangeOptions,
): Promise<Committed<T>> {
  const shown = useStore.getState().characters;
  const committed = await transact('rw', (tables) => {
    const draft = new Draft(tables, now, shown);
    return commit(draft, () => work(draft), options);
  });
  publish(committed);
  onSaved?.();
  return committed;
}

/** Aborts a change that read a character whose timer has run on. */
class TimeOwed extends Error {
  constructor(readonly timers: ReadonlyMap<string, number>) {
    super();
  }
}

/** A timer runs whether or not a page shows it, so its minutes are credited, in its own undo step, before anything else. */
export async function writeAfterCrediting<T>(work: Work<T>, options: ChangeOptions): Promise<Committed<T>> {
  try {
    return await write(async (draft) => {
      const working = Promise.resolve(draft).then(work);
      // A refusal may rest on the missing minutes too.
      await working.catch(() => {});
      if (draft.owed.size > 0) throw new TimeOwed(draft.owed);
      return working;
    }, options);
  } catch (error) {
    if (!(error instanceof TimeOwed)) throw error;
    for (const [id, startedAt] of error.timers) {
      await write((draft) => creditOwed(draft, id), { ...asSitting(id, startedAt), background: true });
    }
    return write(work, options);
  }
}
