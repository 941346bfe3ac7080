import { create } from 'zustand';

/** Files, or a text box to paste into. */
export type Request = { files: File[] } | { box: { title: string; label: string; hint: string } };

/** `serial` tells one request from the next, so that each starts a fresh preview. */
export const useRequest = create<{ request: Request | null; serial: number }>(() => ({
  request: null,
  serial: 0,
}));

/** Opens the import preview over whatever page is showing. */
export const openImport = (request: Request): void =>
  useRequest.setState(({ serial }) => ({ request, serial: serial + 1 }));

export const closeImport = (): void => useRequest.setState({ request: null });

export const PASTED = 'Pasted text';
