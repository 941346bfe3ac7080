import { type ReactElement, useMemo } from 'react';
import { findCards, type Order } from '~/components/identity/find-cards';
import type { Card } from '~/schema/card';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';
import { type Option, SearchField, Select } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { Bin } from './Bin';
import { CharacterCard } from './CharacterCard';
import styles from './Roster.module.css';

const ORDERS: Option<Order>[] = [
  ['recent', 'Last played'],
  ['name', 'Name'],
  ['group', 'Group'],
  ['system', 'System'],
  ['role', 'PCs first'],
];

export function CharacterList({ cards }: { cards: Card[] }): ReactElement {
  const groups = useList('groups');
  const [query, setQuery] = useKeptState('roster search', '', 'evening');
  const [order, setOrder] = useKeptState<Order>('roster order', 'recent');
  const groupNames = useMemo(() => new Map(groups.map((group) => [group.id, group.name])), [groups]);
  const found = useMemo(() => findCards(cards, query, order, groupNames), [cards, groupNames, query, order]);
  const loadDrawn = (start: number, end: number): unknown =>
    load({ characters: found.slice(start, end).map(({ id }) => id) }).catch(reportFailedRead);
  return (
    <>
      {cards.some((card) => card.binnedAt === null) && (
        <div className={styles.finder}>
          <SearchField
            label="Search"
            placeholder="Search by name, group or system"
            value={query}
            onChange={setQuery}
          />
          <Select label="Sort by" hideLabel value={order} options={ORDERS} onChange={setOrder} />
        </div>
      )}
      <VirtualList
        items={found}
        keyOf={({ id }) => id}
        rowHeight={160}
        columnWidth={310}
        gap={12}
        wholeUpTo={24}
        onDrawn={loadDrawn}
      >
        {(card) => <CharacterCard card={card} group={groupNames.get(card.groupId ?? '')} />}
      </VirtualList>
      {found.length === 0 && query && <p className="muted">Nobody matches “{query}”.</p>}
      <Bin cards={cards.filter((card) => card.binnedAt !== null)} />
    </>
  );
}

/** Reads the characters that a landscape tablet shows first, so that their cards are drawn once. */
export function loadFirstPage(): Promise<void> {
  const first = findCards(useStore.getState().lists.cards ?? [], '', 'recent').slice(0, 15);
  return load({ characters: first.map(({ id }) => id) });
}
