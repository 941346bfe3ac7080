import { DEFAULT_GURPS_RULINGS, type GurpsCharacter } from '~/rules/gurps/schema';
import { addMember, newGestalt } from './arrange';
import { isDistant, partsOf } from './graph';
import { type GestaltGroup, namer, type Seat } from './group';
import { withOnly } from './lineup';
import { membershipOf } from './membership';
import type { Accepted, Invitation, Share } from './notes';
import { isSupported } from './pooled-level';
import type { PsiProfile } from './profile';
import type { Gestalt, Member } from './schema';

/** Someone at the table. `character` is set on the device that holds them. */
type Invitee = {
  id: string;
  name: string;
  character: GurpsCharacter | null;
  share: Share | undefined;
};

export type SharedGestalt = {
  group: GestaltGroup;
  hostId: string;
  invitation: Invitation;
  stage: 'answering' | 'rolling' | 'linked';
  /** Those who have yet to answer or, once all have, to roll. */
  awaited: Seat[];
  /** How many are attempting, which sets everyone's modifier. */
  size: number;
  /** The shares of those who accepted, by member. */
  shares: ReadonlyMap<string, Accepted>;
};

const UNKNOWN: PsiProfile = {
  reach: 'none',
  familiarity: false,
  powers: [],
  abilities: [],
  skill: null,
  linkSkill: null,
  pinned: [],
  unconscious: false,
  unable: null,
};

/** The invitation with the members and links of a gestalt. */
export const withLineup = (invitation: Invitation, { members, links, shape }: Gestalt): Invitation => ({
  ...invitation,
  memberIds: members.map(({ id }) => id),
  links,
  shape,
});

/** Everyone in a line, in this order. */
export const newInvitation = (memberIds: string[]): Invitation =>
  withLineup(
    { memberIds, links: [], shape: null, attempt: 0, pickedId: null },
    memberIds.reduce((gestalt, id) => addMember(gestalt, { id, characterId: id }), newGestalt('invitation')),
  );

function seated(
  gestalt: Gestalt,
  invitees: ReadonlyMap<string, Invitee>,
  shares: SharedGestalt['shares'],
): GestaltGroup {
  const unique = namer();
  const seats = gestalt.members.map((member): Seat => {
    const [invitee, share] = [invitees.get(member.id), shares.get(member.id)];
    return {
      ...member,
      name: unique(invitee?.name ?? ''),
      character: invitee?.character ?? null,
      psi: share?.psi ?? UNKNOWN,
      rulings: share?.rulings ?? null,
      distant: isDistant(member.id, gestalt.links),
      otherGestalt: null,
    };
  });
  return {
    gestalt,
    stored: gestalt,
    seats,
    absent: 0,
    binned: [],
    linked: false,
    defaults: DEFAULT_GURPS_RULINGS,
  };
}

/** Who the rolls left in the gestalt, before anyone fainted or left. Nobody else can come into it later. */
function keptByRolls(group: GestaltGroup, pickedId: string | null): ReadonlySet<string> {
  const seats = group.seats.map((seat) => ({ ...seat, psi: { ...seat.psi, unconscious: false } }));
  const { within, live } = membershipOf({ ...group, seats });
  const picked = partsOf([...within], live).find((part) => pickedId !== null && part.includes(pickedId));
  return picked ? new Set(picked) : within;
}

/** The gestalt that an invitation and its members' shares make. Whoever is no longer at the table is left out. */
export function sharedGestalt(
  id: string,
  hostId: string,
  invitation: Invitation,
  atTable: readonly Invitee[],
): SharedGestalt {
  const { links, shape, attempt, pickedId } = invitation;
  const memberIds = [...new Set(invitation.memberIds)];
  const isAttempting = ({ id, share }: Invitee): boolean =>
    memberIds.includes(id) &&
    share?.answer !== 'declined' &&
    (share?.answer !== 'left' || share.attempt === attempt);
  const invitees = new Map(atTable.filter(isAttempting).map((one) => [one.id, one]));
  const shares = new Map(
    [...invitees.values()].flatMap(({ id, share }) =>
      share && share.answer !== 'declined' ? [[id, share]] : [],
    ),
  );
  const own = [...shares].flatMap(([id, share]) => (invitees.get(id)?.character ? share : []));

  const blank = { characterId: null, guest: null, modifiers: [], failures: 0, roll: null, cutOff: false };
  const invited = {
    ...newGestalt(id),
    members: memberIds.map((id): Member => ({ ...blank, id })),
    links,
    shape,
  };
  const lineup = withOnly(invited, new Set(invitees.keys()));
  const gestalt: Gestalt = {
    ...lineup,
    leaderId: hostId,
    typedLevels: own.flatMap((share) => share.typedLevels),
    kept: own.flatMap((share) => share.kept),
    members: lineup.members.map((member) => {
      const share = shares.get(member.id);
      if (!share) return member;
      const { modifiers, failures } = share;
      const characterId = invitees.get(member.id)?.character?.id ?? null;
      return {
        ...member,
        characterId,
        modifiers,
        failures,
        roll: share.attempt === attempt ? share.roll : null,
      };
    }),
  };

  const all = seated(gestalt, invitees, shares);
  const staying = all.seats.filter((seat) => shares.get(seat.id)?.answer !== 'left');
  const unanswered = staying.filter((seat) => !shares.has(seat.id));
  const unrolled = staying.filter((seat) => !seat.roll);
  const stage = unanswered.length > 0 ? 'answering' : unrolled.length > 0 ? 'rolling' : 'linked';
  const kept = stage === 'linked' ? keptByRolls(all, pickedId) : null;
  const members = gestalt.members.map((member) => ({ ...member, cutOff: !!kept && !kept.has(member.id) }));
  const remaining = withOnly({ ...gestalt, members }, new Set(staying.map((seat) => seat.id)));
  return {
    group: { ...seated(remaining, invitees, shares), linked: stage === 'linked' },
    hostId,
    invitation,
    stage,
    awaited: stage === 'answering' ? unanswered : unrolled,
    size: all.seats.length,
    shares,
  };
}

/** Those of a leader's raised levels that the gestalt, if it still exists, no longer supports. */
export function unsupportedIn(shared: SharedGestalt | undefined, { kept }: Accepted): Gestalt['kept'] {
  if (shared?.stage !== 'linked') return kept;
  const { joined } = membershipOf(shared.group);
  return kept.filter((raised) => !isSupported(shared.group, joined, raised));
}

export const hasAcceptedAny = (gestalts: readonly SharedGestalt[], memberId: string): boolean =>
  gestalts.some(({ shares }) => shares.get(memberId)?.answer === 'accepted');
