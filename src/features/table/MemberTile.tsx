import type { ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import type { Card } from '~/schema/card';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { classes } from '~/ui/classes';
import { Tile, type TileProps } from './Tile';
import styles from './Tile.module.css';

type Props = Omit<TileProps, 'character'> & { card: Card; calendar: number | null };

/** A tile that reads its own character, so that those in sight need not wait for the rest. */
export function MemberTile({ card, calendar, ...tile }: Props): ReactElement {
  const character = useStoredCharacter(card.id);
  if (!isCharacter(character)) {
    return (
      <div className={classes(styles.tile, styles.card)}>
        {character && <p className={styles.who}>{nameOf(card)} cannot be read.</p>}
      </div>
    );
  }
  const { clock } = character.play;
  return <Tile {...tile} character={character} behind={(calendar ?? clock) - clock} />;
}
