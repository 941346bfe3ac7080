import { Cleared } from '~/storage/connection';
import { onDropped } from '~/storage/db';
import type { RowChange } from '~/storage/history';
import { reportFailedRead } from './faults';
import { refresh, type Touched } from './load';

let channel: BroadcastChannel | undefined;

export function tellOtherTabs(changes: RowChange[]): void {
  const characters = changes.flatMap(({ table, key }) =>
    table === 'characters' || table === 'linkedCharacters'
      ? [key as string]
      : table === 'journal'
        ? [key[0] as string]
        : [],
  );
  const touched: Touched = {
    tables: [...new Set(changes.map((change) => change.table))],
    characters: [...new Set(characters)],
  };
  channel?.postMessage(touched);
}

export function followOtherTabs(): void {
  channel = new BroadcastChannel('mindkeep');
  channel.onmessage = (event: MessageEvent<Touched>) => refresh(event.data).catch(reportFailedRead);
  // A connection that was only lost is reopened by the next tap, and is no news.
  onDropped(() => refresh().catch((error) => error instanceof Cleared && reportFailedRead(error)));
  // A frozen tab misses messages.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) refresh().catch(reportFailedRead);
  });
}
