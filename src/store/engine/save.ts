import { Refusal } from '~/rules/common/refusal';
import type { Written } from '~/storage/history';
import { type State, useStore } from '~/store/store';
import { reportFailedRead, reportFailedWrite } from './faults';
import { refresh } from './load';
import { mirrored, RECENT_ENTRIES_KEPT } from './mirror';
import { enqueue } from './queue';
import { tellOtherTabs } from './tabs';

let pending = 0;

/** Undo takes entries out of the mirror. Older ones are read before it runs out. */
function topUpLatest(before: State): void {
  const characters = [...useStore.getState().latest].flatMap(([id, { length }]) =>
    length < Math.min(RECENT_ENTRIES_KEPT / 2, before.latest.get(id)?.length ?? 0) ? id : [],
  );
  if (characters.length > 0) refresh({ tables: [], characters }).catch(reportFailedRead);
}

/** Shows what a transaction wrote, here and in other tabs. */
export function publish<W extends Written>(written: W): W {
  const before = useStore.getState();
  useStore.setState({ ...mirrored(before, written), save: pending > 1 ? 'saving' : 'saved' });
  topUpLatest(before);
  tellOtherTabs(written.changes);
  return written;
}

/** Runs a write in its turn. Resolves to undefined when it was refused or not saved; the player has then been told why. */
export function save<T>(write: () => Promise<T>, background = false): Promise<T | undefined> {
  pending++;
  const before = useStore.getState().save;
  useStore.setState(background ? { save: 'saving' } : { save: 'saving', alert: null });
  return enqueue(async () => {
    try {
      return await write();
    } catch (error) {
      if (pending === 1) useStore.setState({ save: before === 'failed' ? 'failed' : 'saved' });
      reportFailedWrite(error);
      // A connection can drop just after a write lands. If this read fails too, the player already knows.
      if (!(error instanceof Refusal)) refresh().catch(() => {});
      return undefined;
    } finally {
      pending--;
    }
  });
}
