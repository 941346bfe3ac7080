import { isDistant, joins, touches } from './graph';
import type { Bond, Gestalt } from './schema';

export const USUAL_NAME = 'Gestalt';

export const gestaltName = ({ name }: Gestalt): string => name.trim() || USUAL_NAME;

/** Whether any member has rolled, whatever came of it. */
export const hasRolled = ({ members }: Gestalt): boolean => members.some((member) => member.roll !== null);

const touch = (fromId: string, toId: string): Bond => ({ fromId, toId, kind: 'touch' });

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

export const distantIn = ({ members, links }: Gestalt): Set<string> =>
  new Set(members.map((member) => member.id).filter((id) => isDistant(id, links)));

/** Drops everyone else, and their links. Before the roll, a line or circle closes up over the gap. */
export function withOnly(gestalt: Gestalt, ids: ReadonlySet<string>): Gestalt {
  const members = gestalt.members.filter((member) => ids.has(member.id));
  const links = gestalt.links.filter(
    ({ fromId, toId }) => fromId !== toId && ids.has(fromId) && ids.has(toId),
  );
  const fewer = { ...gestalt, members, links };
  if (members.length === gestalt.members.length || hasRolled(gestalt)) return fewer;
  return inShape(fewer, distantIn(gestalt));
}

export const without = (gestalt: Gestalt, memberId: string): Gestalt =>
  withOnly(gestalt, new Set(gestalt.members.map((member) => member.id).filter((id) => id !== memberId)));
