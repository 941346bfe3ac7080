import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { namesOf, spelled } from '~/rules/gurps/gestalt/words';
import { buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Row } from '~/ui/Layout';

/** The character's place in a gestalt, once it has formed. */
export function GestaltPlace({
  group,
  characterId,
}: {
  group: GestaltGroup;
  characterId: string;
}): ReactElement | null {
  const { roles, joined } = membershipOf(group);
  const member = group.participants.find((one) => one.characterId === characterId);
  const role = member && roles.get(member.id);
  if (joined.length === 0 || (role !== 'joined' && role !== 'bridge')) return null;
  return (
    <Row unbroken>
      <p>
        <b style={tint(role === 'joined' ? 'success' : 'warning')}>
          {role === 'joined' ? 'In' : 'Bridging'} a gestalt of {spelled(joined.length)}
        </b>
        <br />
        <span className="muted small">with {namesOf(joined.filter((other) => other !== member))}</span>
      </p>
      <Link
        to="/gestalt"
        search={{ id: group.gestalt.id }}
        className={buttonClass()}
        aria-label="Open the gestalt"
      >
        Open
      </Link>
    </Row>
  );
}
