// One file to load for a start at a character: the frame of its pages, and Play.
import type { ReactElement } from 'react';
import { CharacterPages } from '~/features/character/CharacterPages';
import { PlayClock } from '~/features/play/PlayClock';

export { PlayPage } from '~/features/play/PlayPage';

export function CharacterFrame(): ReactElement {
  return <CharacterPages clock={<PlayClock />} />;
}
