import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { findCards } from '~/components/identity/find-cards';
import { nameOf } from '~/rules/character';
import { addMember } from '~/rules/gurps/gestalt/arrange';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { without } from '~/rules/gurps/gestalt/lineup';
import type { Card } from '~/schema/card';
import { newId } from '~/store/engine/random';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { useList, useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { VirtualList } from '~/ui/VirtualList';
import styles from './Gestalt.module.css';

/** This few are quicker to read than to search. */
const FEW = 8;

function Candidate({
  card,
  isIn,
  onToggle,
}: {
  card: Card;
  isIn: boolean;
  onToggle: () => unknown;
}): ReactElement {
  const stored = useStoredCharacter(card.id);
  return (
    <Chip on={isIn} onClick={onToggle}>
      <Avatar name={card.name} portrait={isCharacter(stored) ? stored.portrait : null} size={28} />
      <span className={styles.candidate}>{nameOf(card)}</span>
      {isIn && <Check size={16} />}
    </Chip>
  );
}

/** Every stored GURPS character, each a tap away from being in or out. */
export function MembersDialog({
  group,
  onClose,
}: {
  group: GestaltGroup;
  onClose: () => void;
}): ReactElement {
  const cards = useList('cards').filter((card) => card.system === 'gurps' && card.binnedAt === null);
  const groups = useList('groups');
  const [query, setQuery] = useState('');
  const found = findCards(cards, query, 'name', new Map(groups.map(({ id, name }) => [id, name])));
  const seated = new Set(group.participants.map((member) => member.characterId));
  const toggle = (card: Card): Promise<unknown> =>
    reviseGestalt(group, `${seated.has(card.id) ? 'removing' : 'adding'} ${nameOf(card)}`, (gestalt) => {
      const member = gestalt.members.find(({ characterId }) => characterId === card.id);
      return member ? without(gestalt, member.id) : addMember(gestalt, { id: newId(), characterId: card.id });
    });
  return (
    <Dialog title="Members" onClose={onClose} done>
      {cards.length > FEW && <TextField label="Search" type="search" value={query} onChange={setQuery} />}
      <VirtualList
        items={found}
        keyOf={(card) => card.id}
        rowHeight={48}
        columnWidth={190}
        gap={8}
        className={styles.candidates}
      >
        {(card) => <Candidate card={card} isIn={seated.has(card.id)} onToggle={() => toggle(card)} />}
      </VirtualList>
      {found.length === 0 && (
        <p className="muted">
          {cards.length > 0
            ? 'No GURPS character matches that.'
            : 'No GURPS character is stored here yet. Make or import one under Characters, or add guests.'}
        </p>
      )}
    </Dialog>
  );
}
