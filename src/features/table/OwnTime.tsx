import type { ReactElement } from 'react';
import { ClockBar } from '~/components/ClockBar';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { clockFace } from '~/rules/common/time';
import { spanWarning } from '~/rules/span-warning';
import { dispatch } from '~/store/dispatch';
import styles from './OwnTime.module.css';

/** Play's time buttons, for one character. It belongs in a dialog, where they cannot be taken for the table's. */
export function OwnTime({ character }: { character: Character }): ReactElement {
  return (
    <section className={styles.time} aria-label="Time for this character only">
      <p>
        <b>{clockFace(character.play.clock)}</b> <span>This character only</span>
      </p>
      <ClockBar
        offers={screensOf(character).activities}
        warning={(span) => spanWarning(character, span)}
        onPass={(span) => dispatch(character.id, { type: 'passTime', span })}
      />
    </section>
  );
}
