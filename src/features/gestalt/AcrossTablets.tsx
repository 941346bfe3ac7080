import { Link } from '@tanstack/react-router';
import { type ReactElement, useMemo, useState } from 'react';
import { Page, PageHead } from '~/components/page/Page';
import { type SharedGestalt, withLineup } from '~/rules/gurps/gestalt/across-tablets';
import { arrange, setContact, toggleLink } from '~/rules/gurps/gestalt/arrange';
import type { Seat } from '~/rules/gurps/gestalt/group';
import { withTypedLevel } from '~/rules/gurps/gestalt/lead';
import { inShape, without } from '~/rules/gurps/gestalt/lineup';
import { retryWords } from '~/rules/gurps/gestalt/retry';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { newId } from '~/store/engine/random';
import { typing } from '~/store/engine/typing';
import { leadShared, leaveShared, reviseInvitation, reviseShare } from '~/store/gestalt/shared-gestalts';
import { Button, buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { useKeptState } from '~/ui/useKeptState';
import type { Controls } from './controls';
import { Gathering } from './Gathering';
import styles from './Gestalt.module.css';
import { headingOf } from './heading';
import { Linked } from './Linked';
import { ContactChoice } from './MemberDialog';
import { ShapeChips } from './ShapeChips';

const isHost = ({ group, hostId }: SharedGestalt): boolean =>
  group.seats.some(({ id, character }) => id === hostId && character);

const canArrange = (shared: SharedGestalt): boolean =>
  isHost(shared) && shared.group.seats.every((seat) => !seat.roll);

const reviseLineup = (
  shared: SharedGestalt,
  label: string,
  revised: (gestalt: Gestalt) => Gestalt,
): Promise<unknown> =>
  reviseInvitation(shared, label, () => withLineup(shared.invitation, revised(shared.group.gestalt)));

function SharedMemberDialog({
  shared,
  seat,
  onClose,
}: {
  shared: SharedGestalt;
  seat: Seat;
  onClose: () => void;
}): ReactElement {
  const { id, name, psi, character } = seat;
  const canLeave = character && id !== shared.hostId;
  const canDrop = !character && !seat.roll && isHost(shared);
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={
        <>
          {canLeave && (
            <Button look="danger" onClick={() => leaveShared(shared, seat)}>
              Leave the gestalt
            </Button>
          )}
          {canDrop && (
            <Button
              look="danger"
              onClick={() =>
                reviseLineup(shared, `going on without ${name}`, (gestalt) => without(gestalt, id))
              }
            >
              Go on without them
            </Button>
          )}
          {character && (
            <Link to="/characters/$id" params={{ id: character.id }} className={buttonClass()}>
              Open character
            </Link>
          )}
        </>
      }
    >
      <p className="muted">
        {shared.shares.has(id)
          ? psi.abilities.map((one) => `${one.name} ${one.level}`).join(' · ') || 'No abilities'
          : 'They have not answered yet.'}
      </p>
      {canArrange(shared) && (
        <ContactChoice
          seat={seat}
          onChange={(kind) =>
            reviseLineup(shared, `moving ${name}`, (gestalt) => setContact(gestalt, id, kind))
          }
        />
      )}
    </Dialog>
  );
}

function Dock({ shared }: { shared: SharedGestalt }): ReactElement {
  const { group, invitation, hostId } = shared;
  if (!isHost(shared)) {
    const host = group.seats.find(({ id }) => id === hostId)?.name ?? 'The inviter';
    const own = group.seats.filter(({ id, character }) => character && shared.shares.has(id));
    return (
      <>
        <p className={styles.retry}>{host} arranges the links, and can start another try or dissolve it.</p>
        {own.map((seat) => (
          <Button key={seat.id} onClick={() => leaveShared(shared, seat)}>
            {own.length > 1 ? `${seat.name} leaves` : 'Leave'}
          </Button>
        ))}
      </>
    );
  }
  const again = {
    ...withLineup(invitation, inShape(group.gestalt)),
    attempt: invitation.attempt + 1,
    pickedId: null,
  };
  return (
    <>
      {group.linked && (
        <Button onClick={() => reviseInvitation(shared, 'trying again', () => again)}>Try again</Button>
      )}
      <p className={styles.retry}>
        {group.linked ? retryWords(group) : 'Tap a member to make them distant, or to go on without them.'}
      </p>
      <Button onClick={() => reviseInvitation(shared, 'dissolving', () => null)}>Dissolve</Button>
    </>
  );
}

/** A gestalt whose members each roll on their own tablet. Every device draws it from the same notes. */
export function AcrossTablets({ shared }: { shared: SharedGestalt }): ReactElement {
  const { gestalt, seats, linked } = shared.group;
  const [openId, open] = useState<string | null>(null);
  const [isDrawing, setDrawing] = useState(false);
  const [otherId] = useState(newId);
  // Whoever looks at it leads by default, since only they can pay and roll here.
  const [leaderId, chooseLeader] = useKeptState<string | null>(`gestalt ${gestalt.id} leader`, null);
  const group = useMemo(
    () => ({ ...shared.group, gestalt: { ...shared.group.gestalt, leaderId } }),
    [shared, leaderId],
  );
  const drawing = isDrawing && canArrange(shared);
  const seat = seats.find(({ id }) => id === openId);
  if (openId && !seat) open(null);

  const controls: Controls = {
    pickPart: isHost(shared)
      ? (pickedId) => reviseInvitation(shared, 'the pick', () => ({ ...shared.invitation, pickedId }))
      : null,
    chooseLeader,
    typeLevel: (leader, ability, level) =>
      reviseShare(shared, leader, { label: 'the GM’s level', ...typing(ability) }, (share) =>
        withTypedLevel(share, ability, level),
      ),
    lead: (leader, request) => leadShared(shared, group, leader, request),
  };
  const { title, subtitle } = headingOf(group);
  const head = (
    <PageHead
      title={title}
      subtitle={shared.stage === 'answering' ? 'Across tablets' : `Across tablets · ${subtitle}`}
      actions={
        <>
          {canArrange(shared) && (
            <ShapeChips
              shape={gestalt.shape}
              drawing={drawing}
              onDrawing={setDrawing}
              onShape={(shape) => reviseLineup(shared, `the ${shape}`, (lineup) => arrange(lineup, shape))}
            />
          )}
          <Link to="/gestalt" search={{ id: otherId }} className={buttonClass('quiet')}>
            Other gestalts
          </Link>
        </>
      }
    />
  );
  return (
    <Page fill head={head} dock={<Dock shared={shared} />}>
      {linked ? (
        <Linked group={group} controls={controls} onOpen={open} />
      ) : (
        <Gathering
          shared={shared}
          onLink={
            drawing
              ? (link) => reviseLineup(shared, `${link.kind} link`, (lineup) => toggleLink(lineup, link))
              : undefined
          }
          onOpen={open}
        />
      )}
      {seat && <SharedMemberDialog shared={shared} seat={seat} onClose={() => open(null)} />}
    </Page>
  );
}
