import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/open-character';
import { gameDay, timeOfDay } from '~/rules/common/time';
import styles from './ClockFace.module.css';

/** The open character's day and time. */
export function ClockFace(): ReactElement {
  const { clock } = useOpenCharacter().play;
  return (
    <time className={styles.face}>
      Day {gameDay(clock)}
      <span> · </span>
      {timeOfDay(clock)}
    </time>
  );
}
