import type { ReactElement } from 'react';
import { Vitals } from '~/components/meters/Vitals';
import type { Character } from '~/rules/character';
import { clockFace } from '~/rules/common/time/time';
import styles from './Character.module.css';

/** The clock and the meters, in the dock of every page but Play. */
export const ClockAndMeters = ({ character }: { character: Character }): ReactElement => (
  <>
    <time className={styles.clock}>{clockFace(character.play.clock)}</time>
    <div className={styles.vitals}>
      <Vitals character={character} />
    </div>
  </>
);
