import type { OnProgress } from '~/formats/file/progress';
import { backupFiles, writeFiles } from '~/formats/file/write';
import { contentsOf } from '~/schema/contents';
import { readSnapshot } from '~/store/actions/snapshot';
import { enqueue } from '~/store/engine/queue';
import { isCharacter, showAlert, useStore } from '~/store/store';
import { saveFiles } from './files';
import { noteBackup } from './last-backup';

const PATIENCE_MS = 1_000;

/** Waits for the last taps to be saved, but not for storage that has hung. */
export const afterSaving = (): Promise<unknown> =>
  Promise.race([enqueue(async () => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** Saves whatever the mirror holds, and says that it is not everything. */
async function rescue(): Promise<void> {
  const { characters, latest, lists, settings } = useStore.getState();
  const contents = contentsOf({
    ...lists,
    characters: [...characters.values()].filter(isCharacter),
    journal: [...latest.values()].flat(),
    settings: [settings],
  });
  if (contents.characters.length + contents.library.length === 0) {
    showAlert('Storage cannot be read and this page holds no character, so there was nothing to copy.');
    return;
  }
  if (!(await saveFiles(writeFiles({ kind: 'backup', title: 'Rescued', contents }, Date.now())))) return;
  showAlert('Storage cannot be read, so this is not a full backup: it has only what this page had opened.');
}

export async function backUp(onProgress?: OnProgress): Promise<void> {
  await afterSaving();
  const { serial } = useStore.getState().history;
  const snapshot = await readSnapshot(onProgress).catch(() => undefined);
  if (!snapshot) return rescue();
  const at = Date.now();
  if (await saveFiles(backupFiles(snapshot.contents, snapshot.unreadable, at, snapshot.dates)))
    noteBackup({ at, serial });
}
