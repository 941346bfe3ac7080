import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { isDistant, joins, touches } from './graph';
import { type Gestalt, type Guest, type Link, type Member, MOST_MEMBERS } from './schema';

export type Shape = NonNullable<Gestalt['shape']>;

export const USUAL_NAME = 'Gestalt';

export const gestaltName = ({ name }: Gestalt): string => name.trim() || USUAL_NAME;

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

/** Whether the members have rolled, whatever came of it. */
export const isLinked = ({ members }: Gestalt): boolean => members.some((member) => member.roll !== null);

function checkUnlinked(gestalt: Gestalt): void {
  if (isLinked(gestalt)) refuse('The group has linked up. Try again or dissolve it to change the lineup.');
}

const touch = (fromId: string, toId: string): Link => ({ fromId, toId, kind: 'touch' });

/** Lays everyone but the distant members out in the gestalt's shape, if it has one. */
export function inShape(gestalt: Gestalt, distant = distantIn(gestalt)): Gestalt {
  const { members, links, shape } = gestalt;
  if (!shape) return gestalt;
  const ids = members.map((member) => member.id);
  const near = ids.filter((id) => !distant.has(id));
  const [only] = near;
  // A newcomer to a group of distant members still needs a hand to hold.
  if (only && near.length === 1 && !links.some((link) => link.kind === 'mental' && touches(link, only))) {
    near.unshift(...ids.filter((id) => id !== only).slice(0, 1));
  }
  const chain = shape === 'circle' && near.length > 2 ? [...near, ...near.slice(0, 1)] : near;
  const hands = chain.slice(1).map((id, i) => touch(chain[i] as string, id));
  const minds = links.filter(
    (link) => link.kind === 'mental' && !hands.some((hand) => joins(hand, link.fromId, link.toId)),
  );
  return { ...gestalt, links: [...hands, ...minds] };
}

const distantIn = ({ members, links }: Gestalt): Set<string> =>
  new Set(members.map((member) => member.id).filter((id) => isDistant(id, links)));

/** Drops everyone else, and their links. Before the roll, a line or circle closes up over the gap. */
export function withOnly(gestalt: Gestalt, ids: ReadonlySet<string>): Gestalt {
  const members = gestalt.members.filter((member) => ids.has(member.id));
  const links = gestalt.links.filter(
    ({ fromId, toId }) => fromId !== toId && ids.has(fromId) && ids.has(toId),
  );
  const fewer = { ...gestalt, members, links };
  if (members.length === gestalt.members.length || isLinked(gestalt)) return fewer;
  return inShape(fewer, distantIn(gestalt));
}

export const without = (gestalt: Gestalt, memberId: string): Gestalt =>
  withOnly(gestalt, new Set(gestalt.members.map((member) => member.id).filter((id) => id !== memberId)));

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

type Newcomer = { id: string } & ({ characterId: string } | { guest: Guest });

export function addMember(gestalt: Gestalt, newcomer: Newcomer): Gestalt {
  checkUnlinked(gestalt);
  const { members } = gestalt;
  if (members.length >= MOST_MEMBERS) refuse(`A gestalt can list at most ${MOST_MEMBERS} members.`);
  const blank = { characterId: null, guest: null, modifiers: [], failures: 0, roll: null, cutOff: false };
  const member: Member = { ...blank, ...newcomer };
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
export function toggleLink(gestalt: Gestalt, link: Link): Gestalt {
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
export function setContact(gestalt: Gestalt, memberId: string, kind: Link['kind']): Gestalt {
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
