import type { Needs } from '~/store/engine/load';

/** The store's `load`, for whatever the first script holds. */
export const load = async (needs?: Needs): Promise<void> => (await import('./storage')).load(needs);

/** False wherever the browser cannot or will not say. */
export async function hasNoDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length === 0;
  } catch {
    return false;
  }
}
