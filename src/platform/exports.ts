import { characterFiles } from '~/formats/file/write';
import { rememberExport } from '~/store/actions/sources';
import { isCharacter, useStore } from '~/store/store';
import { afterSaving } from './backup';
import { saveFiles } from './files';

/** From the mirror, so that it works when storage does not. A row that cannot be read is written as it is. */
export async function exportCharacter(id: string): Promise<void> {
  await afterSaving();
  const held = useStore.getState().characters.get(id);
  if (!held) return;
  if (isCharacter(held)) {
    const at = Date.now();
    if (await saveFiles(characterFiles([held], at)))
      await rememberExport([{ ...held, privateNotes: '' }], at);
  } else {
    const text = JSON.stringify(held.unreadable, null, 2);
    await saveFiles([new File([text], 'Unreadable-character.json', { type: 'application/json' })]);
  }
}
