import { useEffect } from 'react';
import { create } from 'zustand';

/** Files, or a text box to paste into. */
export type ImportRequest = { files: File[] } | { box: { title: string; label: string; hint: string } };

type State = {
  request: ImportRequest | null;
  /** Tells one request from the next, so that each starts a fresh preview. */
  serial: number;
  /** Set by a page that shows imported characters itself. */
  destination: { groupId: string | null } | null;
};

export const useImportRequest = create<State>(() => ({ request: null, serial: 0, destination: null }));

/** Opens the import preview over whatever page is showing. */
export const openImport = (request: ImportRequest): void =>
  useImportRequest.setState(({ serial }) => ({ request, serial: serial + 1 }));

export const closeImport = (): void => useImportRequest.setState({ request: null });

/** While the calling page shows, new characters join this group, if any, and an import stays on the page. */
export function useImportGroup(groupId: string | null): void {
  useEffect(() => {
    useImportRequest.setState({ destination: { groupId } });
    return () => useImportRequest.setState({ destination: null });
  }, [groupId]);
}

export const PASTED = 'Pasted text';
