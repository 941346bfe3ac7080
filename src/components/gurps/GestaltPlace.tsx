import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { namesOf, spelled } from '~/rules/gurps/gestalt/words';
import { buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Row } from '~/ui/Layout';
import { useGroup } from './useGroup';

/** The character's place in a gestalt, once it has formed. */
export function GestaltPlace({
  gestalt,
  characterId,
}: {
  gestalt: Gestalt;
  characterId: string;
}): ReactElement | null {
  const { group, ready } = useGroup(gestalt);
  const { roles, joined } = membershipOf(group);
  const seat = group.seats.find((one) => one.characterId === characterId);
  const role = seat && roles.get(seat.id);
  if (!ready || joined.length === 0 || (role !== 'joined' && role !== 'bridge')) return null;
  return (
    <Row unbroken>
      <p>
        <b style={tint(role === 'joined' ? 'success' : 'warning')}>
          {role === 'joined' ? 'In' : 'Bridging'} a gestalt of {spelled(joined.length)}
        </b>
        <br />
        <span className="muted small">with {namesOf(joined.filter((other) => other !== seat))}</span>
      </p>
      <Link to="/gestalt" search={{ id: gestalt.id }} className={buttonClass()} aria-label="Open the gestalt">
        Open
      </Link>
    </Row>
  );
}
