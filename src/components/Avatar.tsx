import type { ReactElement } from 'react';
import type { Character } from '~/rules/character';
import styles from './Avatar.module.css';

/** The portrait, or else the name's first letter. */
export function Avatar({
  name,
  portrait,
  system,
}: Pick<Character, 'name' | 'portrait' | 'system'>): ReactElement {
  return portrait ? (
    <img className={styles.avatar} src={portrait} alt="" />
  ) : (
    <span
      className={styles.avatar}
      data-system={system}
      data-initial={[...name.trim()][0]}
      aria-hidden="true"
    />
  );
}
