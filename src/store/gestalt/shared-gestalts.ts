import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { newInvitation, type SharedGestalt } from '~/rules/gurps/gestalt/across-tablets';
import {
  type GestaltGroup,
  hasJoined,
  leaderAmong,
  rulingsUnder,
  type Seat,
} from '~/rules/gurps/gestalt/group';
import { lead, type TogetherRequest } from '~/rules/gurps/gestalt/lead';
import {
  type Accepted,
  acceptance,
  INVITATION,
  type Invitation,
  SHARE,
  type Share,
} from '~/rules/gurps/gestalt/notes';
import { failuresAfter, rollOwnPart } from '~/rules/gurps/gestalt/part';
import { endRaised, isRaisedAs, type Raised } from '~/rules/gurps/gestalt/raised';
import { happening } from '~/rules/gurps/play/events';
import { GM } from '~/schema/link';
import { type ChangeOptions, change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { fairDie, newId } from '~/store/engine/random';
import { postNote, removeNote } from '~/store/link/notes';
import { type OwnShare, ownShares } from './gestalt-shares';
import { allGestalts } from './run-gestalt';

/** One of this device's characters, by the table's id and by its own, and whether another gestalt across tablets has them. */
export type OwnPsi = { id: string; localId: string; isInAnother: boolean };

const shareId = (gestaltId: string, memberId: string): string => `${gestaltId} ${memberId}`;

/** The GM can watch. */
const readers = ({ memberIds }: Invitation): string[] => [...memberIds, GM];

const postShare = (draft: Draft, from: string, invitation: Invitation, body: Share): Promise<void> =>
  postNote(draft, { id: shareId(body.gestaltId, from), kind: SHARE, from, to: readers(invitation), body });

const postInvitation = (draft: Draft, id: string, from: string, body: Invitation): Promise<void> =>
  postNote(draft, { id, kind: INVITATION, from, to: readers(body), body });

async function accept(
  draft: Draft,
  gestaltId: string,
  invitation: Invitation,
  { id, localId, isInAnother }: OwnPsi,
): Promise<void> {
  const character = await draft.character(localId, 'gurps');
  const isBusy = isInAnother || (await allGestalts(draft)).some((gestalt) => hasJoined(gestalt, localId));
  if (isBusy) refuse(`${character.name} is already in another gestalt, and must leave it first.`);
  await postShare(draft, id, invitation, acceptance(gestaltId, character));
}

/** Resolves to the new gestalt's id. */
export async function invite(host: OwnPsi, otherIds: string[]): Promise<string | undefined> {
  const id = newId();
  const invitation = newInvitation([host.id, ...otherIds]);
  const done = await change(
    async (draft) => {
      await postInvitation(draft, id, host.id, invitation);
      await accept(draft, id, invitation, host);
    },
    { label: 'inviting to a gestalt' },
  );
  return done && id;
}

export const acceptInvitation = ({ group, invitation }: SharedGestalt, psi: OwnPsi): Promise<unknown> =>
  change((draft) => accept(draft, group.gestalt.id, invitation, psi), { label: 'accepting the gestalt' });

/** For the inviter only. Null dissolves the gestalt. */
export const reviseInvitation = (
  { group, hostId }: SharedGestalt,
  label: string,
  revised: () => Invitation | null,
): Promise<unknown> =>
  change(
    async (draft) => {
      const { id } = group.gestalt;
      const invitation = revised();
      if (invitation) return postInvitation(draft, id, hostId, invitation);
      for (const own of await ownShares(draft)) if (own.share.gestaltId === id) await closeShare(draft, own);
      removeNote(draft, id);
    },
    { label },
  );

async function ownShare(draft: Draft, gestaltId: string, memberId: string): Promise<OwnShare | undefined> {
  return (await ownShares(draft)).find(({ note }) => note.id === shareId(gestaltId, memberId));
}

/** Changes one's own share, as it is stored, and whatever else `revised` stages with it. */
export const reviseShare = (
  { group, invitation }: SharedGestalt,
  { id }: Seat,
  options: ChangeOptions,
  revised: (share: Accepted, draft: Draft) => Promise<Accepted> | Accepted,
): Promise<unknown> =>
  change(async (draft) => {
    const own = (await ownShare(draft, group.gestalt.id, id)) ?? refuse('That member has left the gestalt.');
    await postShare(draft, id, invitation, await revised(own.share, draft));
  }, options);

/** The roll, its FP and any crippling check land on the member's own sheet, together with the news of it. */
export const rollShare = (shared: SharedGestalt, seat: Seat, typed?: number): Promise<unknown> =>
  reviseShare(shared, seat, { label: 'link-up' }, async (share, draft) => {
    const {
      group,
      size,
      invitation: { attempt },
    } = shared;
    if (share.roll && share.attempt === attempt) refuse(`${seat.name} has already rolled.`);
    const before = await draft.character(seat.character?.id ?? '', 'gurps');
    const { failures, modifiers } = share;
    const request = { size, distant: seat.distant, failures, modifiers, dice: { link: typed } };
    const { roll, ...outcome } = rollOwnPart(
      before,
      request,
      fairDie,
      rulingsUnder(group, leaderAmong(group, group.seats)),
    );
    draft.record(before, outcome);
    return { ...share, attempt, roll, failures: failuresAfter(failures, roll) };
  });

/** `group` has this device's choice of leader in it. */
export const leadShared = (
  shared: SharedGestalt,
  group: GestaltGroup,
  leader: Seat,
  request: TogetherRequest,
): Promise<unknown> =>
  reviseShare(shared, leader, { label: request.name }, async (share, draft) => {
    const before = await draft.character(leader.character?.id ?? '', 'gurps');
    const seats = group.seats.map((seat) => ({ ...seat, character: seat.id === leader.id ? before : null }));
    const led = lead({ ...group, seats, gestalt: { ...group.gestalt, kept: share.kept } }, request, fairDie);
    for (const outcome of led.outcomes) draft.record(before, outcome);
    return { ...share, kept: led.gestalt.kept };
  });

/** Ends the abilities that a member keeps up at these raised levels, and journals that after any `news`. */
async function endLevels(
  draft: Draft,
  { share, characterId }: OwnShare,
  ended: Raised[],
  title: string,
  news?: string,
): Promise<void> {
  const before = await draft.get('characters', characterId ?? '');
  if (before?.system !== 'gurps') return;
  const rows = before.play.kept.filter((kept) =>
    ended.some((raised) => isRaisedAs(kept, raised, share.gestaltId)),
  );
  const { character, events } = endRaised(before, rows);
  if (news) events.unshift(happening(character, news));
  if (events.length > 0) draft.record(before, { character, report: report('gestalt', title, { events }) });
}

async function closeShare(draft: Draft, own: OwnShare): Promise<void> {
  const { kept, roll } = own.share;
  await endLevels(draft, own, kept, 'The gestalt dissolves', roll ? 'Is no longer in a gestalt.' : undefined);
  removeNote(draft, own.note.id);
}

/** Declines, or leaves. Once anyone has rolled, the leaver still counts toward the size of this try. */
export const leaveShared = ({ group, invitation }: SharedGestalt, { id, name }: Seat): Promise<unknown> =>
  change(
    async (draft) => {
      const gestaltId = group.gestalt.id;
      const own = await ownShare(draft, gestaltId, id);
      if (!own || group.seats.every((seat) => !seat.roll))
        return postShare(draft, id, invitation, { gestaltId, answer: 'declined' });
      const { attempt } = invitation;
      const roll = own.share.attempt === attempt ? own.share.roll : null;
      await endLevels(draft, own, own.share.kept, `${name} leaves the gestalt`, 'Leaves the gestalt.');
      await postShare(draft, id, invitation, { ...own.share, answer: 'left', attempt, roll, kept: [] });
    },
    { label: `${name} staying out of the gestalt` },
  );

/** Follows news from the other tablets: the gestalt is gone or, with `ended`, no longer supports those levels. */
export const followGestalt = (
  gestaltId: string,
  memberId: string,
  ended: Raised[] | null,
): Promise<unknown> =>
  change(
    async (draft) => {
      const own = await ownShare(draft, gestaltId, memberId);
      if (!own) return;
      if (!ended) return closeShare(draft, own);
      await endLevels(draft, own, ended, 'The gestalt weakens');
      const kept = own.share.kept.filter(
        ({ abilityId }) => !ended.some((one) => one.abilityId === abilityId),
      );
      await postNote(draft, { ...own.note, body: { ...own.share, kept } });
    },
    { label: ended ? 'the gestalt weakening' : 'the gestalt ending' },
  );
