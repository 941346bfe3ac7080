import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import { type GestaltGroup, isAnswering, type Participant } from '~/rules/gurps/gestalt/group';
import { leave } from '~/rules/gurps/gestalt/link-up';
import { namesOf, spelled } from '~/rules/gurps/gestalt/words';
import { acceptInvitation, changeGestalt } from '~/store/gestalt/gestalts';
import { useGestalts } from '~/store/gestalt/useGestalts';
import { Button, buttonClass } from '~/ui/Button';
import { Prompt } from './Prompt';

/** The GM, whose member has no character yet, says which psi it is. */
function Invited({ group, member }: { group: GestaltGroup; member: Participant }): ReactElement {
  const navigate = useNavigate();
  const [characterId, setCharacterId] = useState(member.characterId);
  const { id, name } = member;
  const accept = async (): Promise<void> => {
    if (characterId && (await acceptInvitation(group, id, characterId)))
      await navigate({ to: '/gestalt', search: { id: group.gestalt.id } });
  };
  const decline = (): unknown =>
    changeGestalt(group, `${name} staying out of the gestalt`, (latest) => leave(latest, id));
  const host = group.participants.find((one) => one.id === group.hostId)?.name ?? 'Someone';
  return (
    <Prompt
      actions={
        <>
          {!member.characterId && (
            <CharacterSelect
              label="Who joins?"
              none="Choose"
              system="gurps"
              value={characterId}
              onChange={setCharacterId}
            />
          )}
          <Button look="quiet" onClick={decline}>
            Decline
          </Button>
          <Button look="primary" disabled={!characterId} onClick={accept}>
            Accept
          </Button>
        </>
      }
    >
      {host} invites <b>{member.characterId ? name : 'one of your psis'}</b> to a gestalt of{' '}
      {spelled(group.size)}.{' '}
      <span className="muted small">
        Those who accept will see each other’s powers, ability levels and linking rolls.
      </span>
    </Prompt>
  );
}

function Awaited({ group }: { group: GestaltGroup }): ReactElement[] | ReactElement | false {
  const search = { id: group.gestalt.id };
  const isOpen = useLocation({
    select: ({ pathname, search: { id } }) => pathname === '/gestalt' && (id ?? search.id) === search.id,
  });
  const own = group.participants.filter(({ here, roll }) => here && !roll);
  if (isAnswering(group))
    return own
      .filter(({ invited }) => invited)
      .map((member) => <Invited key={member.id} group={group} member={member} />);
  return (
    own.length > 0 &&
    !isOpen && (
      <Prompt
        actions={
          <Link to="/gestalt" search={search} className={buttonClass('primary')}>
            Open the gestalt
          </Link>
        }
      >
        The gestalt is waiting for <b>{namesOf(own)}</b> to roll.
      </Prompt>
    )
  );
}

/** Each answer or roll that a gestalt across tablets is waiting for from this device. */
export function GestaltPrompts(): ReactElement[] {
  const { groups, ready } = useGestalts();
  return ready ? groups.map((group) => <Awaited key={group.gestalt.id} group={group} />) : [];
}
