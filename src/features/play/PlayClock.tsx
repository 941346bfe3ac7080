import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { CharacterClock } from '~/components/time/CharacterClock';
import { gameDay, timeOfDay } from '~/rules/common/time/time';
import styles from './PlayClock.module.css';

/** The open character's day and time, and the buttons that move it. */
export function PlayClock(): ReactElement {
  const character = useOpenCharacter();
  const { clock } = character.play;
  return (
    <>
      <time className={styles.face}>
        Day {gameDay(clock)}
        <span> · </span>
        {timeOfDay(clock)}
      </time>
      <CharacterClock character={character} />
    </>
  );
}
