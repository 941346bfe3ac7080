import { upperFirst } from 'es-toolkit';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { partsOf, touches } from './graph';
import { type GestaltGroup, type Participant, sharedPowers } from './group';
import type { Bond } from './schema';
import { namesWithVerb, spelled } from './words';

/** `tied` is in one of the parts that the player picks between. `bridge` failed, and links others all the same. */
export type Role = 'joined' | 'tied' | 'bridge' | 'failed' | 'criticalFailure' | 'unconscious' | 'cutOff';

export type Membership = {
  roles: ReadonlyMap<string, Role>;
  /** The gestalt: nobody, or at least two. */
  joined: Participant[];
  /** Those who succeeded in each of the largest parts, while there is more than one. */
  tied: Participant[][];
  /** Everyone in the gestalt's part or a tied one, whether or not they aid it. */
  within: ReadonlySet<string>;
  /** The links that carry, among those. */
  live: Bond[];
};

const aids = (member: Participant): boolean => member.roll?.result === 'success' && !member.psi.unconscious;

const conducts = (member: Participant): boolean =>
  !member.cutOff && !!member.roll && member.roll.result !== 'criticalFailure';

/** Touch passes through someone who failed. A mental link needs both minds, and a telepath at one end. */
function carries({ kind }: Bond, ends: (Participant | undefined)[]): boolean {
  return (
    ends.every((member) => member && conducts(member) && (kind === 'touch' || aids(member))) &&
    (kind === 'touch' || ends.some((member) => member?.psi.reach !== 'none'))
  );
}

/** How a group that has rolled stands, with its members as they are now. */
export const membershipOf = memoizeByObject(
  ({ participants, gestalt }: Pick<GestaltGroup, 'participants' | 'gestalt'>): Membership => {
    const byId = new Map(participants.map((member) => [member.id, member]));
    const carrying = gestalt.links.filter((link) =>
      carries(link, [byId.get(link.fromId), byId.get(link.toId)]),
    );
    const conducting = participants.filter(conducts).map((member) => member.id);
    const parts = partsOf(conducting, carrying)
      .map((ids) => ({
        ids,
        aiding: participants.filter((member) => ids.includes(member.id) && aids(member)),
      }))
      .filter(({ aiding }) => aiding.length >= 2 && sharedPowers(aiding).length > 0);
    const most = Math.max(0, ...parts.map((part) => part.aiding.length));
    const largest = parts.filter((part) => part.aiding.length === most);
    const within = new Set(largest.flatMap((part) => part.ids));
    const live = carrying.filter((link) => within.has(link.fromId));

    function roleOf(member: Participant): Role {
      if (member.roll?.result === 'criticalFailure') return 'criticalFailure';
      if (member.psi.unconscious) return 'unconscious';
      if (member.roll?.result === 'failure') {
        return live.filter((link) => touches(link, member.id)).length > 1 ? 'bridge' : 'failed';
      }
      if (!within.has(member.id)) return 'cutOff';
      return largest.length > 1 ? 'tied' : 'joined';
    }
    const roles = new Map(participants.map((member) => [member.id, roleOf(member)]));
    return {
      roles,
      joined: participants.filter((member) => roles.get(member.id) === 'joined'),
      tied: largest.length > 1 ? largest.map((part) => part.aiding) : [],
      within,
      live,
    };
  },
);

/** "Three of four joined", and a sentence for each way of not joining. */
export function membershipWords(
  { participants }: GestaltGroup,
  { roles, joined, tied }: Membership,
): { headline: string; notes: string[] } {
  const note = (role: Role, one: string, many: string): string[] => {
    const some = participants.filter((member) => roles.get(member.id) === role);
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
  const some = `${upperFirst(spelled(joined.length))} of ${spelled(participants.length)} joined`;
  return { headline: notes.length > 0 ? some : all, notes };
}
