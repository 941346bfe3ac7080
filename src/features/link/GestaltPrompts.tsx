import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useRef } from 'react';
import { useSharedGestalts } from '~/components/gurps/useSharedGestalts';
import { hasAcceptedAny, type SharedGestalt, unsupportedIn } from '~/rules/gurps/gestalt/across-tablets';
import type { Seat } from '~/rules/gurps/gestalt/group';
import { SHARE, Share } from '~/rules/gurps/gestalt/notes';
import { spelled } from '~/rules/gurps/gestalt/words';
import { acceptInvitation, followGestalt, leaveShared, type OwnPsi } from '~/store/gestalt/shared-gestalts';
import { useNotes } from '~/store/link/notes';
import { Button, buttonClass } from '~/ui/Button';
import { Prompt } from './Prompt';

/** Ends what this device's characters keep up on the strength of a gestalt, once the other tablets say that it is gone. */
function useFollowGestalts(gestalts: SharedGestalt[] | undefined): void {
  const shares = useNotes(SHARE, Share);
  // Each piece of news is followed once, so that Undo can get past it.
  const followed = useRef(new Set<string>());
  useEffect(() => {
    if (!gestalts) return;
    for (const { mine, from, body } of shares) {
      if (!mine || body.answer !== 'accepted') continue;
      const shared = gestalts.find(
        ({ group, invitation }) => group.gestalt.id === body.gestaltId && invitation.memberIds.includes(from),
      );
      const ended = shared ? unsupportedIn(shared, body) : null;
      const news = JSON.stringify([body.gestaltId, from, body.attempt, ended]);
      if (ended?.length === 0 || followed.current.has(news)) continue;
      followed.current.add(news);
      followGestalt(body.gestaltId, from, ended);
    }
  }, [gestalts, shares]);
}

function Awaited({
  shared,
  seat,
  psi,
}: {
  shared: SharedGestalt;
  seat: Seat;
  psi: OwnPsi;
}): ReactElement | false {
  const navigate = useNavigate();
  const { group, hostId, stage, size } = shared;
  const search = { id: group.gestalt.id };
  const isOpen = useLocation({
    select: ({ pathname, search: { id } }) => pathname === '/gestalt' && (id ?? search.id) === search.id,
  });
  if (stage === 'rolling') {
    return (
      !isOpen && (
        <Prompt
          actions={
            <Link to="/gestalt" search={search} className={buttonClass('primary')}>
              Open the gestalt
            </Link>
          }
        >
          The gestalt is waiting for <b>{seat.name}</b> to roll.
        </Prompt>
      )
    );
  }
  const accept = async (): Promise<void> => {
    if (await acceptInvitation(shared, psi)) await navigate({ to: '/gestalt', search });
  };
  const host = group.seats.find(({ id }) => id === hostId)?.name ?? 'Someone';
  return (
    <Prompt
      actions={
        <>
          <Button look="quiet" onClick={() => leaveShared(shared, seat)}>
            Decline
          </Button>
          <Button look="primary" onClick={accept}>
            Accept
          </Button>
        </>
      }
    >
      {host} invites <b>{seat.name}</b> to a gestalt of {spelled(size)}.{' '}
      <span className="muted small">Its members will see your powers, ability levels and linking roll.</span>
    </Prompt>
  );
}

/** Each answer or roll that a gestalt across tablets is waiting for from this device. */
export function GestaltPrompts(): ReactElement[] {
  const gestalts = useSharedGestalts();
  useFollowGestalts(gestalts);
  return (gestalts ?? []).flatMap((shared) =>
    shared.awaited.flatMap((seat) =>
      seat.character ? (
        <Awaited
          key={`${shared.group.gestalt.id} ${seat.id}`}
          shared={shared}
          seat={seat}
          psi={{
            id: seat.id,
            localId: seat.character.id,
            isInAnother: hasAcceptedAny(gestalts ?? [], seat.id),
          }}
        />
      ) : (
        []
      ),
    ),
  );
}
