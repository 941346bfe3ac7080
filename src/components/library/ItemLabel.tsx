import type { ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { isGranted } from '~/rules/d20/sheet';
import type { Item } from '~/schema/library';
import styles from './Entries.module.css';
import { itemCost, itemLine } from './words';

/** An item's name, line and cost, as every list of them shows it. */
export function ItemLabel({ item, pack }: { item: Item; pack?: string }): ReactElement {
  const isDrain = item.kind === 'power' && !isGranted(item.definition);
  return (
    <span className={styles.label}>
      <span className={styles.words}>
        <strong>{nameOf(item.definition)}</strong>{' '}
        <small>
          {itemLine(item)}
          {pack && ` · ${pack}`}
        </small>
      </span>{' '}
      <span className={isDrain ? styles.drain : styles.cost}>{itemCost(item)}</span>
    </span>
  );
}
