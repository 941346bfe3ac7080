import { create } from 'zustand';
import { describeFault } from '~/store/engine/faults';
import { showAlert } from '~/store/store';
import { isInstalledOnIos } from './device';

/** Safari starts reading a download only once its prompt is answered. */
const DOWNLOAD_KEPT_MS = 10 * 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

/** Chrome refuses to share JSON, whatever `canShare` says. Mindkeep reads the file under either name. */
const shareable = (file: File): File =>
  file.name.endsWith('.json')
    ? new File([file], file.name.replace(/json$/, 'txt'), { type: 'text/plain' })
    : file;

export const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [shareable(new File([''], 'a.json'))] }) ?? false;

/** Must be called during a tap. Resolves to false when the player closes the share sheet. */
export async function shareFiles(files: File[]): Promise<boolean> {
  try {
    await navigator.share({ files: files.map(shareable) });
    return true;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
    throw error;
  }
}

export function reportUnwritten(error: unknown): false {
  showAlert(`No file was written. ${describeFault(error)}`);
  return false;
}

/** Files that took so long to write that the share sheet needs a fresh tap. */
export const useWaitingFiles = create<{ files: File[]; answer: (save: boolean) => void } | null>(() => null);

const shareAtNextTap = (files: File[]): Promise<boolean> =>
  new Promise((resolve) => {
    const answer = (save: boolean): void => {
      useWaitingFiles.setState(null, true);
      resolve(save && shareFiles(files).catch(reportUnwritten));
    };
    useWaitingFiles.setState({ files, answer }, true);
  });

/** Gives files to the player: as downloads, or by the share sheet where those fail unseen. Resolves to whether it did. */
export async function saveFiles(files: File[]): Promise<boolean> {
  if (isInstalledOnIos()) {
    return shareFiles(files).catch((error: Error) =>
      error.name === 'NotAllowedError' ? shareAtNextTap(files) : reportUnwritten(error),
    );
  }
  files.forEach(download);
  return true;
}

/** Plain http on a home network has no clipboard. */
export const canCopy = (): boolean => 'clipboard' in navigator;
