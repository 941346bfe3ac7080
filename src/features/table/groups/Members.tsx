import type { ReactElement } from 'react';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { dotted } from '~/rules/common/words';
import type { Group } from '~/schema/rows';
import { setGroup } from '~/store/actions/groups';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { SearchField, Switch } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { useMembers } from '../seating';
import styles from '../Table.module.css';

/** Everyone, each with a switch. A character is in one group at a time. */
export function Members({ group }: { group: Group }): ReactElement {
  const groups = useList('groups');
  const [query, setQuery] = useKeptState('members search', '', 'evening');
  const found = useMembers(undefined, query);
  const otherGroup = (id: string | null): string | undefined =>
    id === group.id ? undefined : groups.find((other) => other.id === id)?.name;
  const loose = found.filter((card) => !groups.some(({ id }) => id === card.groupId)).map(({ id }) => id);
  return (
    <>
      <Row unbroken>
        <SearchField label="Find a character" value={query} onChange={setQuery} />
        {loose.length > 0 && (
          <Button onClick={() => setGroup(loose, group.id)}>Add {loose.length} ungrouped</Button>
        )}
      </Row>
      <VirtualList
        items={found}
        keyOf={({ id }) => id}
        rowHeight={52}
        columnWidth={230}
        gap={8}
        className={styles.members}
      >
        {(card) => (
          <Switch
            label={nameOf(card)}
            hint={dotted([
              card.role.toUpperCase(),
              card.system && SYSTEM_NAMES[card.system],
              otherGroup(card.groupId),
            ])}
            on={card.groupId === group.id}
            onChange={(member) => setGroup([card.id], member ? group.id : null)}
          />
        )}
      </VirtualList>
      {found.length === 0 && (
        <p className="muted">{query ? `Nobody matches “${query}”.` : 'No character is stored here yet.'}</p>
      )}
    </>
  );
}
