import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { joins, touches } from './graph';
import { distantIn, hasRolled, inShape, USUAL_NAME } from './lineup';
import { type Bond, type Gestalt, type Guest, type Member, MOST_MEMBERS } from './schema';

export type Shape = NonNullable<Gestalt['shape']>;

export const newGestalt = (id: string): Gestalt => ({
  format: FORMAT,
  id,
  name: USUAL_NAME,
  members: [],
  links: [],
  shape: 'line',
  leaderId: null,
  modifiers: [],
  typedLevels: [],
  kept: [],
});

function checkUnlinked(gestalt: Gestalt): void {
  if (hasRolled(gestalt)) refuse('The group has linked up. Try again or dissolve it to change the lineup.');
}

/** Distant members stay distant, unless that leaves too few to make the shape. */
export function arrange(gestalt: Gestalt, shape: Shape): Gestalt {
  checkUnlinked(gestalt);
  const distant = distantIn(gestalt);
  const enough = gestalt.members.length - distant.size >= 2;
  const links = gestalt.links.filter(
    (link) => enough && (distant.has(link.fromId) || distant.has(link.toId)),
  );
  return inShape({ ...gestalt, shape, links }, enough ? distant : new Set());
}

export const newMember = (id: string): Member => ({
  id,
  characterId: null,
  guest: null,
  modifiers: [],
  failures: 0,
  roll: null,
  cutOff: false,
});

type Newcomer = { id: string; characterId?: string; guest?: Guest };

export function addMember(gestalt: Gestalt, newcomer: Newcomer): Gestalt {
  checkUnlinked(gestalt);
  const { members } = gestalt;
  if (members.length >= MOST_MEMBERS) refuse(`A gestalt can list at most ${MOST_MEMBERS} members.`);
  const member: Member = { ...newMember(newcomer.id), ...newcomer };
  if (member.characterId && members.some((other) => other.characterId === member.characterId)) {
    refuse('That character is already a member.');
  }
  return inShape({ ...gestalt, members: [...members, member] });
}

export const reviseMember = (gestalt: Gestalt, memberId: string, fields: Partial<Member>): Gestalt => ({
  ...gestalt,
  members: gestalt.members.map((member) => (member.id === memberId ? { ...member, ...fields } : member)),
});

/** Draws the link, in place of any other between the two; or rubs it out, if it is there already. */
export function toggleLink(gestalt: Gestalt, link: Bond): Gestalt {
  checkUnlinked(gestalt);
  const old = gestalt.links.find((other) => joins(other, link.fromId, link.toId));
  const others = gestalt.links.filter((other) => !joins(other, link.fromId, link.toId));
  return {
    ...gestalt,
    links: old?.kind === link.kind ? others : [...others, link],
    shape: link.kind === 'touch' || old?.kind === 'touch' ? null : gestalt.shape,
  };
}

/** Replaces all of a member's links with one of `kind` to someone else, and mends the line or circle. */
export function setContact(gestalt: Gestalt, memberId: string, kind: Bond['kind']): Gestalt {
  checkUnlinked(gestalt);
  const distant = distantIn(gestalt);
  const others = gestalt.members.filter((member) => member.id !== memberId);
  const partner =
    others.find((member) => !distant.has(member.id)) ??
    others[0] ??
    refuse('There is nobody else to link to.');
  const links = [
    ...gestalt.links.filter((link) => !touches(link, memberId)),
    { fromId: memberId, toId: partner.id, kind },
  ];
  if (kind === 'mental') distant.add(memberId);
  else distant.delete(memberId);
  return inShape({ ...gestalt, links }, distant);
}
