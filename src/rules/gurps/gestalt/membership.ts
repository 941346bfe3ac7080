import { upperFirst } from 'es-toolkit';
import { partsOf, touches } from './graph';
import { type GestaltGroup, type Seat, sharedPowers } from './group';
import type { Link } from './schema';
import { namesWithVerb, spelled } from './words';

/** `tied` is in one of the parts that the player picks between. `bridge` failed, and links others all the same. */
export type Role = 'joined' | 'tied' | 'bridge' | 'failed' | 'criticalFailure' | 'unconscious' | 'cutOff';

export type Membership = {
  roles: ReadonlyMap<string, Role>;
  /** The gestalt: nobody, or at least two. */
  joined: Seat[];
  /** Those who succeeded in each of the largest parts, while there is more than one. */
  tied: Seat[][];
  /** Everyone in the gestalt's part or a tied one, whether or not they aid it. */
  within: ReadonlySet<string>;
  /** The links that carry, among those. */
  live: Link[];
};

const aids = (seat: Seat): boolean => seat.roll?.result === 'success' && !seat.psi.unconscious;

const conducts = (seat: Seat): boolean =>
  !seat.cutOff && !!seat.roll && seat.roll.result !== 'criticalFailure';

/** Touch passes through someone who failed. A mental link needs both minds, and a telepath at one end. */
function carries({ kind }: Link, ends: (Seat | undefined)[]): boolean {
  return (
    ends.every((seat) => seat && conducts(seat) && (kind === 'touch' || aids(seat))) &&
    (kind === 'touch' || ends.some((seat) => seat?.psi.reach !== 'none'))
  );
}

/** How a group that has rolled stands, with its members as they are now. */
export function membershipOf({ seats, gestalt }: GestaltGroup): Membership {
  const byId = new Map(seats.map((seat) => [seat.id, seat]));
  const carrying = gestalt.links.filter((link) =>
    carries(link, [byId.get(link.fromId), byId.get(link.toId)]),
  );
  const conducting = seats.filter(conducts).map((seat) => seat.id);
  const parts = partsOf(conducting, carrying)
    .map((ids) => ({ ids, aiding: seats.filter((seat) => ids.includes(seat.id) && aids(seat)) }))
    .filter(({ aiding }) => aiding.length >= 2 && sharedPowers(aiding).length > 0);
  const most = Math.max(0, ...parts.map((part) => part.aiding.length));
  const largest = parts.filter((part) => part.aiding.length === most);
  const within = new Set(largest.flatMap((part) => part.ids));
  const live = carrying.filter((link) => within.has(link.fromId));

  function roleOf(seat: Seat): Role {
    if (seat.roll?.result === 'criticalFailure') return 'criticalFailure';
    if (seat.psi.unconscious) return 'unconscious';
    if (seat.roll?.result === 'failure') {
      return live.filter((link) => touches(link, seat.id)).length > 1 ? 'bridge' : 'failed';
    }
    if (!within.has(seat.id)) return 'cutOff';
    return largest.length > 1 ? 'tied' : 'joined';
  }
  const roles = new Map(seats.map((seat) => [seat.id, roleOf(seat)]));
  return {
    roles,
    joined: seats.filter((seat) => roles.get(seat.id) === 'joined'),
    tied: largest.length > 1 ? largest.map((part) => part.aiding) : [],
    within,
    live,
  };
}

/** "Three of four joined", and a sentence for each way of not joining. */
export function membershipWords(
  { seats }: GestaltGroup,
  { roles, joined, tied }: Membership,
): { headline: string; notes: string[] } {
  const note = (role: Role, one: string, many: string): string[] => {
    const some = seats.filter((seat) => roles.get(seat.id) === role);
    return some.length > 0 ? [`${namesWithVerb(some, one, many)}.`] : [];
  };
  const notes = [
    ...note('criticalFailure', 'failed critically', 'failed critically'),
    ...note('bridge', 'failed, but still bridges by touch', 'failed, but still bridge by touch'),
    ...note('failed', 'failed', 'failed'),
    ...note('unconscious', 'is unconscious', 'are unconscious'),
    ...note('cutOff', 'is cut off', 'are cut off'),
  ];
  if (tied.length > 0) {
    return { headline: 'The group split evenly', notes };
  }
  if (joined.length === 0) {
    return {
      headline: 'No gestalt',
      notes: [...notes, 'It takes two who joined, are linked and share a power.'],
    };
  }
  const all = `${joined.length === 2 ? 'Both' : `All ${spelled(joined.length)}`} joined`;
  const some = `${upperFirst(spelled(joined.length))} of ${spelled(seats.length)} joined`;
  return { headline: notes.length > 0 ? some : all, notes };
}
