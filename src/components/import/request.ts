import { useEffect } from 'react';
import { create } from 'zustand';
import type { ParsedImport } from '~/formats/import/parsed-import';
import type { Alongside } from '~/store/actions/import';
import { forgetKept } from '~/ui/useKeptState';

type Box = { title: string; label: string; hint: string };

/** Files, or a text box to paste into. */
export type ImportRequest = ({ files: File[] } | { box: Box }) & {
  /** Saves what was read in place of importing it. Resolves to undefined if it could not. */
  take?: (imports: ParsedImport[]) => Promise<unknown>;
  /** For a character whom someone else offers. */
  handedOver?: { title: string; alongside: Alongside; onDecline: () => void; onDone: () => void };
};

type State = {
  request: ImportRequest | null;
  /** Tells one request from the next, so that each starts a fresh preview. */
  serial: number;
  /** Set by a page that shows imported characters itself. */
  destination: { groupId: string | null } | null;
};

export const useImportRequest = create<State>(() => ({ request: null, serial: 0, destination: null }));

/** Where the answers given in a preview of files are kept. */
export const FILES_PREVIEW = 'import files preview';

/** Shows a preview again, with the answers that it had. */
export const resumeImport = (request: ImportRequest): void =>
  useImportRequest.setState(({ serial }) => ({ request, serial: serial + 1 }));

/** Opens the import preview over whatever page is showing. */
export function openImport(request: ImportRequest): void {
  forgetKept(FILES_PREVIEW);
  resumeImport(request);
}

export const closeImport = (): void => useImportRequest.setState({ request: null });

/** While the calling page shows, new characters join this group, if any, and an import stays on the page. */
export function useImportGroup(groupId: string | null): void {
  useEffect(() => {
    useImportRequest.setState({ destination: { groupId } });
    return () => useImportRequest.setState({ destination: null });
  }, [groupId]);
}

export const PASTED = 'Pasted text';
