// Between a gestalt and the notes that it travels as. No other rule knows of them.
import { isEqual } from 'es-toolkit';
import { refuse } from '~/rules/common/refusal';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { addMember, newGestalt, newMember } from './arrange';
import { hasJoined, numbersOf, type Source, withAway } from './assemble';
import type { GestaltGroup, Person } from './group';
import { hasRolled } from './lineup';
import type { GestaltInvitation, GestaltShare } from './notes';
import type { PsiProfile } from './profile';
import type { Gestalt, Member } from './schema';

type Sent<T> = { id: string; from: string; mine: boolean; body: T };

/** What a device knows of its linked table. */
export type TableNotes = {
  invitations: readonly Sent<GestaltInvitation>[];
  shares: readonly Sent<GestaltShare>[];
  isAtTable: (memberId: string) => boolean;
  /** The character that this device would answer with: null while the GM has to choose, undefined for others' members. */
  ownCharacterId: (memberId: string) => string | null | undefined;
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

const shareOf = (
  { shares }: TableNotes,
  gestaltId: string,
  memberId: string,
): Sent<GestaltShare> | undefined =>
  shares.find(({ from, body }) => from === memberId && body.gestaltId === gestaltId);

/** The gestalts that the notes make. Whoever has declined, or is no longer at the table, is left out. */
export const fromNotes = (table: TableNotes): Source[] =>
  table.invitations.map(({ id: gestaltId, from: hostId, mine: runsHere, body }) => {
    const gestalt: Gestalt = { ...newGestalt(gestaltId), ...body, members: [], leaderId: hostId };
    const people = new Map<string, Omit<Person, 'character'>>();
    for (const { id, name, cutOff } of body.members) {
      const member: Member = { ...newMember(id), cutOff };
      gestalt.members.push(member);
      const { body: share, mine = false } = shareOf(table, gestaltId, id) ?? {};
      if (!table.isAtTable(id) || share?.answer === 'declined') continue;
      if (!share) {
        const characterId = table.ownCharacterId(id);
        member.characterId = characterId ?? null;
        people.set(id, { name, psi: UNKNOWN, rulings: null, here: characterId !== undefined, invited: true });
        continue;
      }
      const { numbers, modifiers, failures } = share;
      const [isThisTry, hasLeft] = [share.attempt === body.attempt, share.answer === 'left'];
      if (hasLeft && !isThisTry) continue;
      const characterId = mine && !hasLeft ? share.characterId : null;
      Object.assign(member, { characterId, modifiers, failures, roll: isThisTry ? share.roll : null });
      people.set(id, { ...numbers, here: mine, away: numbers.away || hasLeft });
      if (characterId) gestalt.typedLevels = share.typedLevels;
      if (characterId && isThisTry) gestalt.kept.push(...share.kept);
    }
    return { gestalt, across: { hostId, runsHere, people } };
  });

function invitationOf(gestalt: Gestalt, named: readonly { id: string; name: string }[]): GestaltInvitation {
  const { links, shape, modifiers, attempt = 0 } = gestalt;
  const members = gestalt.members.map(({ id, cutOff }) => ({
    id,
    name: named.find((one) => one.id === id)?.name ?? '',
    cutOff,
  }));
  return { members, links, shape, modifiers, attempt };
}

/** Everyone in a line, in this order. */
export const newInvitation = (invited: readonly { id: string; name: string }[]): GestaltInvitation =>
  invitationOf(
    invited.reduce<Gestalt>((gestalt, { id }) => addMember(gestalt, { id }), newGestalt('')),
    invited,
  );

/** This device's pieces of `next`: the lineup if it is the host's, and its own members' changed shares, by member id. */
export function toNotes(
  table: TableNotes,
  group: GestaltGroup,
  next: Gestalt,
): { invitation: GestaltInvitation | null; shares: [string, GestaltShare][] } {
  const { id: gestaltId, attempt = 0, typedLevels } = next;
  const shares = group.participants.flatMap(({ id, here, roll: oldRoll }): [string, GestaltShare][] => {
    const old = shareOf(table, gestaltId, id)?.body;
    const member = next.members.find((one) => one.id === id);
    if (!here) return [];
    if (old?.answer !== 'accepted' || (!member && !hasRolled(group.gestalt)))
      return member ? [] : [[id, { gestaltId, answer: 'declined' }]];
    if (!member) return [[id, { ...old, answer: 'left', attempt, roll: oldRoll, kept: [] }]];
    const { modifiers, failures, roll } = member;
    const kept = next.kept.filter(({ leaderId }) => leaderId === id);
    const share = { ...old, attempt, modifiers, failures, roll, typedLevels, kept };
    return isEqual(share, old) ? [] : [[id, share]];
  });
  const named = [...group.participants, ...group.away];
  return { invitation: group.runsHere ? invitationOf(withAway(group, next), named) : null, shares };
}

/** What the other members are told of a character. A hidden NPC keeps its name to itself. */
export const sharedNumbers = (character: GurpsCharacter): ReturnType<typeof numbersOf> =>
  numbersOf(character.hidden ? { ...character, name: 'Someone unseen' } : character);

/** `all` is every gestalt that the device knows. */
export function acceptance(
  gestaltId: string,
  character: GurpsCharacter,
  all: readonly Source[],
): GestaltShare {
  const characterId = character.id;
  const isBusy = all.some(({ gestalt, across }) =>
    across
      ? gestalt.members.some((one) => one.characterId === characterId && !across.people.get(one.id)?.invited)
      : hasJoined(gestalt, characterId),
  );
  if (isBusy) refuse(`${character.name} is already in another gestalt, and must leave it first.`);
  const blank = { attempt: 0, modifiers: [], failures: 0, roll: null, typedLevels: [], kept: [] };
  return { gestaltId, answer: 'accepted', characterId, numbers: sharedNumbers(character), ...blank };
}
