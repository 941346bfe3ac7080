import { type ReactElement, useState } from 'react';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import type { Group } from '~/schema/rows';
import { setGroup } from '~/store/groups';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { Switch, TextField } from '~/ui/Field';
import { Grid, Row } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import { useSeated } from './seating';
import styles from './Table.module.css';

const PAGE = 30;

/** Everyone, each with a switch. A character is in one group at a time. */
export function Members({ group }: { group: Group }): ReactElement {
  const groups = useList('groups');
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(PAGE);
  const found = useSeated(undefined, query);
  const otherGroup = (id: string | null): string | undefined =>
    id === group.id ? undefined : groups.find((other) => other.id === id)?.name;
  const loose = found.filter((card) => !groups.some(({ id }) => id === card.groupId)).map(({ id }) => id);
  return (
    <>
      <Row unbroken>
        <TextField
          label="Find a character"
          hideLabel
          type="search"
          placeholder="Find a character"
          value={query}
          onChange={setQuery}
        />
        {loose.length > 0 && (
          <Button onClick={() => setGroup(loose, group.id)}>Add {loose.length} ungrouped</Button>
        )}
      </Row>
      <Grid min={230} className={styles.members}>
        {found.slice(0, count).map((card) => (
          <Switch
            key={card.id}
            label={nameOf(card)}
            hint={[
              card.role.toUpperCase(),
              card.system && SYSTEM_NAMES[card.system],
              otherGroup(card.groupId),
            ]
              .filter(Boolean)
              .join(' · ')}
            on={card.groupId === group.id}
            onChange={(member) => setGroup([card.id], member ? group.id : null)}
          />
        ))}
      </Grid>
      {found.length === 0 && (
        <p className="muted">{query ? `Nobody matches “${query}”.` : 'No character is stored here yet.'}</p>
      )}
      {found.length > count && <MoreOnScroll shown={count} onMore={() => setCount(count + PAGE)} />}
    </>
  );
}
