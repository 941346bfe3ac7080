import { memo, type ReactElement } from 'react';
import type { Card } from '~/schema/card';
import { Grid } from '~/ui/Layout';
import { NearScreen } from '~/ui/NearScreen';
import { CharacterCard } from './CharacterCard';
import styles from './Roster.module.css';

/** Fills whole rows of one to four columns. */
const BLOCK = 12;

type Props = { cards: Card[]; groupNames: ReadonlyMap<string, string>; to: number };

const Block = memo(function Block({ cards, groupNames, from, to }: Props & { from: number }): ReactElement {
  return (
    <NearScreen className={styles.block}>
      <Grid min={330}>
        {cards.slice(from, to).map((card) => (
          <CharacterCard key={card.id} card={card} group={groupNames.get(card.groupId ?? '')} />
        ))}
      </Grid>
    </NearScreen>
  );
});

/** The cards up to `to`. In blocks, so that one more row costs as little after a thousand cards as after ten. */
export function CardBlocks({ to, ...shared }: Props): ReactElement {
  const starts = Array.from(
    { length: Math.ceil(Math.min(to, shared.cards.length) / BLOCK) },
    (_, i) => i * BLOCK,
  );
  // As items of the page's own flex box, they would all be laid out again.
  return (
    <div>
      {starts.map((from) => (
        <Block key={from} {...shared} from={from} to={Math.min(to, from + BLOCK)} />
      ))}
    </div>
  );
}
