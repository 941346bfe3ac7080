import type { ReactElement } from 'react';
import { CharacterClock } from '~/components/time/CharacterClock';
import type { Character } from '~/rules/character';
import { clockFace } from '~/rules/common/time/time';
import styles from './OwnTime.module.css';

/** Play's time buttons, for one character. It belongs in a dialog, where they cannot be taken for the table's. */
export function OwnTime({ character }: { character: Character }): ReactElement {
  return (
    <section className={styles.time} aria-label="Time for this character only">
      <p>
        <b>{clockFace(character.play.clock)}</b> <span>This character only</span>
      </p>
      <CharacterClock character={character} />
    </section>
  );
}
