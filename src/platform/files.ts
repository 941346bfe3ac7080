import { describeFault } from '~/store/faults';
import { showAlert } from '~/store/store';

export const reportUnwritten = (error: unknown): void =>
  showAlert(`No file was written. ${describeFault(error)}`);

/** Safari starts reading a download only once its prompt is answered. */
const DOWNLOAD_KEPT_MS = 10 * 60_000;

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

/** Unlike `Blob.text`, a FileReader honours the byte-order mark of a file saved as UTF-16. */
export const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Chrome refuses to share JSON, whatever `canShare` says. Mindkeep reads the file under either name. */
const asText = (file: File): File =>
  new File([file], file.name.replace(/\.json$/, '.txt'), { type: 'text/plain' });

export const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [asText(new File([''], 'a.json'))] }) ?? false;

/** Must be called during a tap. Resolves to false when the player closes the share sheet. */
export async function shareFiles(files: File[]): Promise<boolean> {
  try {
    await navigator.share({ files: files.map(asText) });
    return true;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
    throw error;
  }
}

/** Plain http on a home network has no clipboard. */
export const canCopy = (): boolean => 'clipboard' in navigator;
