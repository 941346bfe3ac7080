import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { RestorePoints } from './RestorePoints';

export function RestorePage(): ReactElement {
  const character = useOpenCharacter();
  return <RestorePoints id={character.id} character={character} />;
}
