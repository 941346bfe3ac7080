import { type ReactElement, useEffect, useRef, useState } from 'react';
import {
  type ImportRequest,
  openImport,
  PASTED,
  resumeImport,
  useImportRequest,
} from '~/components/import/request';
import { componentOnDemand } from '~/components/page/on-demand';
import { showAlert } from '~/store/store';
import { useKeptState } from '~/ui/useKeptState';
import styles from './ImportHost.module.css';
import { filesToKeep, KEPT_FILES, type KeptFiles } from './kept-preview';

/** The importers are large, and most visits need none of them. */
const ImportDialog = componentOnDemand(async () => (await import('./ImportDialog')).ImportDialog);

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
  // Copied cells come with a picture of themselves, so text goes first.
  const text = clipboardData.getData('text/plain');
  const files = [...clipboardData.files].filter((file) => !file.type.startsWith('image/'));
  if (files.length > 0) openImport({ files });
  else if (text) openImport({ files: [new File([text], PASTED)] });
}

/** Opens again the preview of files that a reload or a closed app cut short, and keeps any new one. */
function useKeptFiles(request: ImportRequest | null): void {
  const [kept, keep, forget] = useKeptState<KeptFiles | null>(KEPT_FILES, null, 'evening');
  const reopened = useRef<ImportRequest>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only what was kept before the app started is reopened.
  useEffect(() => {
    if (!kept) return;
    if (kept.some(({ text }) => text === undefined)) {
      showAlert('The import was not confirmed, and its files were too large to keep. Pick them again.');
      return;
    }
    reopened.current = { files: kept.map(({ name, text = '' }) => new File([text], name)) };
    resumeImport(reopened.current);
  }, []);

  useEffect(() => {
    // A preview that is being reopened has not been rendered yet.
    if (request !== useImportRequest.getState().request || request === reopened.current) return;
    forget();
    // Whoever asked for a preview of their own opens it again themselves.
    if (!request || !('files' in request) || request.take || request.handedOver) return;
    filesToKeep(request.files).then(
      (files) => useImportRequest.getState().request === request && keep(files),
    );
  }, [request, keep, forget]);
}

/** Takes files dropped or pasted anywhere in the app, and shows the preview for any import. */
export function ImportHost(): ReactElement {
  const { request, serial } = useImportRequest();
  useKeptFiles(request);
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onOver = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    };
    const onDrop = (event: DragEvent): void => {
      setDragging(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      openImport({ files });
    };
    addEventListener('dragover', onOver, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget || setDragging(false), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      {dragging && <div className={styles.target}>Drop to import</div>}
      {request && <ImportDialog key={serial} request={request} />}
    </>
  );
}
