import { type ReactElement, startTransition, useEffect, useMemo, useState } from 'react';
import { findCards, type Order } from '~/components/find-cards';
import type { Card } from '~/schema/card';
import { reportFailedRead } from '~/store/faults';
import { useList } from '~/store/hooks';
import { load } from '~/store/load';
import { useStore } from '~/store/store';
import { type Option, Select, TextField } from '~/ui/Field';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import { Bin } from './Bin';
import { CardBlocks } from './CardBlocks';
import styles from './Roster.module.css';

/** What a landscape tablet shows at once. */
const SCREENFUL = 9;
/** The list grows by one of its rows at a time, which fits in a frame, and is read well ahead of that. */
const ROW = 3;

const ORDERS: Option<Order>[] = [
  ['recent', 'Last played'],
  ['name', 'Name'],
  ['group', 'Group'],
  ['system', 'System'],
  ['role', 'PCs first'],
];

/** Reads what the first screen shows, so that it is drawn once. */
export function loadFirstPage(): Promise<void> {
  const first = findCards(useStore.getState().lists.cards ?? [], new Map(), '', 'recent').slice(0, SCREENFUL);
  return load({ characters: first.map(({ id }) => id) });
}

export function CharacterList({ cards }: { cards: Card[] }): ReactElement {
  const groups = useList('groups');
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState<Order>('recent');
  const [count, setCount] = useState(SCREENFUL);
  const groupNames = useMemo(() => new Map(groups.map((group) => [group.id, group.name])), [groups]);
  const found = useMemo(() => findCards(cards, groupNames, query, order), [cards, groupNames, query, order]);
  useEffect(() => {
    load({ characters: found.slice(0, count + SCREENFUL).map(({ id }) => id) }).catch(reportFailedRead);
  }, [found, count]);
  const search = (text: string): void => {
    setQuery(text);
    setCount(SCREENFUL);
  };
  return (
    <>
      {cards.some((card) => card.binnedAt === null) && (
        <div className={styles.finder}>
          <TextField
            label="Search"
            hideLabel
            type="search"
            placeholder="Search by name, group or system"
            value={query}
            onChange={search}
          />
          <Select label="Sort by" hideLabel value={order} options={ORDERS} onChange={setOrder} />
        </div>
      )}
      <CardBlocks cards={found} groupNames={groupNames} to={count} />
      {found.length === 0 && query && <p className="muted">Nobody matches “{query}”.</p>}
      {found.length > count && (
        <MoreOnScroll
          shown={count}
          ahead={1_200}
          onMore={() => startTransition(() => setCount(count + ROW))}
        />
      )}
      <Bin cards={cards.filter((card) => card.binnedAt !== null)} />
    </>
  );
}
