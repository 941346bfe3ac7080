import type { Roller } from '~/rules/common/dice/dice';
import { Refusal, refuse } from '~/rules/common/refusal';
import { partsOf } from './graph';
import { assemble, type GestaltGroup, seatOf } from './group';
import { inShape, without } from './lineup';
import { membershipOf } from './membership';
import { failuresAfter, type Part, payForPart, rollPart, takePart } from './part';
import { planLinkUp, type SeatPlan } from './plan';
import { CUT_OFF, type GestaltOutcome, markCutOff, regroup, verdictOf } from './regroup';
import type { Gestalt, Member } from './schema';

/** With many boxes to type in, a slip says whose it is. */
function rollFor(plan: SeatPlan, roller: Roller, typed?: number): Part {
  try {
    return rollPart(plan, roller, typed);
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.message.replace('Your dice', () => plan.seat.name))
      : error;
  }
}

/** Everyone rolls, but for those with a total in `typed`, by member id. */
export function linkUp(
  group: GestaltGroup,
  typed: ReadonlyMap<string, number | undefined>,
  roller: Roller,
): GestaltOutcome {
  if (group.linked) refuse('The group has already linked up.');
  const plan = planLinkUp(group);
  if (plan.problems.length > 0) refuse(plan.problems.join(' '));
  const parts = plan.parts.map((one) => ({
    seat: one.seat,
    ...rollFor(one, roller, typed.get(one.seat.id)),
  }));
  const members = group.gestalt.members.map((member, i) => {
    const roll = parts[i]?.roll ?? null;
    const failures = failuresAfter(member.failures, roll);
    return { ...member, roll, failures, cutOff: false };
  });
  const { gestalt } = markCutOff(group, { ...group.gestalt, members, kept: [] });
  // The FP of a repeat can leave someone unconscious, which changes what everyone is told.
  const paid = parts.flatMap(({ seat, plan }) =>
    seat.character ? payForPart(seat.character, plan).character : [],
  );
  const membership = membershipOf(assemble(gestalt, paid, group.defaults));
  const outcomes = parts.flatMap(({ seat, ...part }) =>
    seat.character ? takePart(seat.character, part, verdictOf(membership, seat)) : [],
  );
  return { gestalt, outcomes };
}

/** Settles a tie in favour of the part that this member is in. */
export function pickPart(group: GestaltGroup, memberId: string): GestaltOutcome {
  const { roles, within, live } = membershipOf(group);
  if (roles.get(memberId) !== 'tied') refuse('There is no such tie to settle.');
  const picked = partsOf([...within], live).find((part) => part.includes(memberId));
  const members = group.gestalt.members.map((member) => ({
    ...member,
    cutOff: !picked?.includes(member.id),
  }));
  return regroup(group, { ...group.gestalt, members }, 'The gestalt splits', () => CUT_OFF);
}

export function leave(group: GestaltGroup, memberId: string): GestaltOutcome {
  const { name } = seatOf(group, memberId);
  return regroup(group, without(group.gestalt, memberId), `${name} leaves the gestalt`, (seat) =>
    seat.id === memberId ? 'Leaves the gestalt.' : CUT_OFF,
  );
}

function unlink(
  group: GestaltGroup,
  next: Gestalt,
  title: string,
  forgotten: Partial<Member> = {},
): GestaltOutcome {
  const members = next.members.map((member) => ({ ...member, roll: null, cutOff: false, ...forgotten }));
  return regroup(group, inShape({ ...next, members }), title, () => 'Is no longer in a gestalt.');
}

/** Ends the link-up so that all can roll anew. Those who failed then make a repeated attempt. */
export const tryAgain = (group: GestaltGroup): GestaltOutcome =>
  unlink(group, group.gestalt, 'The gestalt tries again');

/** Ends the link-up, and forgets its failures and modifiers. The lineup stays for another day. */
export const dissolve = (group: GestaltGroup): GestaltOutcome =>
  unlink(group, { ...group.gestalt, modifiers: [], typedLevels: [] }, 'The gestalt dissolves', {
    failures: 0,
    modifiers: [],
  });
