import { type ReactElement, useEffect, useState } from 'react';
import { openImport, PASTED, useImportRequest } from '~/components/import/request';
import { componentOnDemand } from '~/components/page/on-demand';
import styles from './ImportHost.module.css';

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

/** Takes files dropped or pasted anywhere in the app, and shows the preview for any import. */
export function ImportHost(): ReactElement {
  const { request, serial } = useImportRequest();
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
