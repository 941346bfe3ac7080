import type { ComponentType, ReactElement } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import type { Character } from '~/rules/character';
import { D20SheetPage } from './d20/D20SheetPage';
import { GurpsSheetPage } from './gurps/GurpsSheetPage';

const SHEETS = { d20: D20SheetPage, gurps: GurpsSheetPage };

export function SheetPage(): ReactElement {
  const character = useOpenCharacter();
  const Sheet = SHEETS[character.system] as ComponentType<{ character: Character }>;
  return <Sheet character={character} />;
}

export { loadSheet } from '~/store/actions/load-sheet';
