import type { ReactElement } from 'react';
import { splitNumber } from '~/rules/clones';
import styles from './Tile.module.css';

/** A name that is cut short before its number, so that clones can always be told apart. */
export function NumberedName({ name }: { name: string }): ReactElement {
  const [stem, number] = splitNumber(name);
  return (
    <span className={styles.name} title={name}>
      <span>{stem}</span>
      {number}
    </span>
  );
}
