import type { ReactElement } from 'react';
import { ClockBar } from '~/components/ClockBar';
import { useOpenCharacter } from '~/components/open-character';
import { screensOf } from '~/components/systems';
import { gameDay, timeOfDay } from '~/rules/common/time';
import { spanWarning } from '~/rules/span-warning';
import { dispatch } from '~/store/dispatch';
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
      <ClockBar
        offers={screensOf(character).activities}
        warning={(span) => spanWarning(character, span)}
        onPass={(span) => dispatch(character.id, { type: 'passTime', span })}
      />
    </>
  );
}
