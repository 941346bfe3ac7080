import type { ReactElement } from 'react';
import type { Item } from '~/formats/library';
import styles from './Entries.module.css';
import { itemCost, itemLine } from './words';

/** An item's name, line and cost, as every list of them shows it. */
export function ItemLabel({ item, pack }: { item: Item; pack?: string }): ReactElement {
  const isDrain = item.kind === 'power' && item.definition.drain !== null;
  return (
    <span className={styles.label}>
      <span className={styles.words}>
        <strong>{item.definition.name || 'Unnamed'}</strong>{' '}
        <small>
          {itemLine(item)}
          {pack && ` · ${pack}`}
        </small>
      </span>{' '}
      <span className={isDrain ? styles.drain : styles.cost}>{itemCost(item)}</span>
    </span>
  );
}
