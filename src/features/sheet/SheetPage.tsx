import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/open-character';
import { load } from '~/store/load';
import { isCharacter, useStore } from '~/store/store';
import { deferred } from '~/ui/deferred';

const SHEETS = {
  d20: deferred(async () => (await import('./d20/D20SheetPage')).D20SheetPage),
  gurps: deferred(async () => (await import('./gurps/GurpsSheetPage')).GurpsSheetPage),
};

/** Brings in the code of this character's system only. */
export async function preloadSheet(id: string): Promise<void> {
  await load({ characters: [id], lists: ['groups'] });
  const held = useStore.getState().characters.get(id);
  if (isCharacter(held)) await SHEETS[held.system].preload();
}

export function SheetPage(): ReactElement {
  const character = useOpenCharacter();
  return character.system === 'd20' ? (
    <SHEETS.d20 character={character} />
  ) : (
    <SHEETS.gurps character={character} />
  );
}
