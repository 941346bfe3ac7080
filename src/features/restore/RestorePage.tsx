import type { ReactElement } from 'react';
import { RestorePoints } from '~/components/backup/RestorePoints';
import { useOpenCharacter } from '~/components/open-character';

export function RestorePage(): ReactElement {
  const character = useOpenCharacter();
  return <RestorePoints id={character.id} character={character} />;
}
