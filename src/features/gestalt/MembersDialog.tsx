import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { findCards } from '~/components/find-cards';
import { nameOf } from '~/rules/character';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { addMember, without } from '~/rules/gurps/gestalt/lineup';
import { newId } from '~/store/chance';
import { reviseGestalt } from '~/store/gestalts';
import { useList } from '~/store/hooks';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import styles from './Gestalt.module.css';

const PAGE = 40;
/** This few are quicker to read than to search. */
const FEW = 8;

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
  const [shown, setShown] = useState(PAGE);
  const found = findCards(cards, new Map(groups.map(({ id, name }) => [id, name])), query, 'name');
  const seated = new Set(group.seats.map((seat) => seat.characterId));
  const toggle = (card: { id: string; name: string }): Promise<unknown> =>
    reviseGestalt(group, `${seated.has(card.id) ? 'removing' : 'adding'} ${nameOf(card)}`, (gestalt) => {
      const member = gestalt.members.find(({ characterId }) => characterId === card.id);
      return member ? without(gestalt, member.id) : addMember(gestalt, { id: newId(), characterId: card.id });
    });
  return (
    <Dialog title="Members" onClose={onClose} done>
      {cards.length > FEW && <TextField label="Search" type="search" value={query} onChange={setQuery} />}
      <Grid min={190} className={styles.candidates}>
        {found.slice(0, shown).map((card) => (
          <Chip key={card.id} on={seated.has(card.id)} onClick={() => toggle(card)}>
            {seated.has(card.id) && <Check size={16} />}
            {nameOf(card)}
          </Chip>
        ))}
      </Grid>
      {found.length > shown && <MoreOnScroll shown={shown} onMore={() => setShown(shown + PAGE)} />}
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
