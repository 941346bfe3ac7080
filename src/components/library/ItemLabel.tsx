import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { Emblem, emblemOf } from '~/components/identity/Emblem';
import { headingOf } from '~/formats/packs/pack';
import { nameOf } from '~/rules/character';
import { isGranted } from '~/rules/d20/sheet/numbers';
import type { Item } from '~/schema/library';
import { tint } from '~/ui/classes';
import styles from './Entries.module.css';
import { itemCost, itemLine } from './words';

function Picture({ item }: { item: Item }): ReactElement {
  if (item.kind === 'foe')
    return <Avatar name={item.definition.name} portrait={item.definition.portrait} size={38} />;
  const heading = headingOf(item);
  return (
    <span className={styles.emblem} style={tint(emblemOf(heading).colour)}>
      <Emblem name={heading} size={20} />
    </span>
  );
}

/** An item's picture, name, line and cost, as every list of them shows it. */
export function ItemLabel({ item, pack }: { item: Item; pack?: string }): ReactElement {
  const isDrain = item.kind === 'power' && !isGranted(item.definition);
  return (
    <span className={styles.label}>
      <Picture item={item} />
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
