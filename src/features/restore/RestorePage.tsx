import type { ReactElement } from 'react';
import { RestorePoints } from '~/panels/keeping/RestorePoints';
import { useOpenCharacter } from '~/panels/open-character';

export function RestorePage(): ReactElement {
  const character = useOpenCharacter();
  return <RestorePoints id={character.id} character={character} />;
}
