import { union } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { findCards } from '~/components/identity/find-cards';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { dotted } from '~/rules/common/words';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { SearchField, Switch } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Backup.module.css';

const MOST_SHOWN = 50;

type Props = { picked: string[]; onChange: (ids: string[]) => void };

export function CharacterPicks({ picked, onChange }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const groups = new Map(useList('groups').map((group) => [group.id, group.name]));
  const found = findCards(useList('cards'), query, 'name', groups).flatMap((card) => {
    if (!card.system) return [];
    const hint = dotted([SYSTEM_NAMES[card.system], groups.get(card.groupId ?? '')]);
    return { id: card.id, name: nameOf(card), hint };
  });
  return (
    <>
      <SearchField label="Find" placeholder="Find by name or group" value={query} onChange={setQuery} />
      <div className={styles.picks} ref={scrollSign}>
        {found.slice(0, MOST_SHOWN).map(({ id, name, hint }) => (
          <Switch
            key={id}
            label={name}
            hint={hint}
            on={picked.includes(id)}
            onChange={(on) => onChange(on ? [...picked, id] : picked.filter((other) => other !== id))}
          />
        ))}
        {found.length > MOST_SHOWN && (
          <p className="muted">Search to find the other {found.length - MOST_SHOWN}.</p>
        )}
      </div>
      <Row>
        <Button
          onClick={() =>
            onChange(
              union(
                picked,
                found.map(({ id }) => id),
              ),
            )
          }
        >
          Pick all {found.length}
        </Button>
        <Button onClick={() => onChange([])}>Pick none</Button>
        <span className="muted">{picked.length} picked</span>
      </Row>
    </>
  );
}
