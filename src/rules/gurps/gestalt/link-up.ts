import { partition } from 'es-toolkit';
import type { Roller } from '~/rules/common/dice';
import { Refusal, refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { happening } from '~/rules/gurps/events';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { partsOf } from './graph';
import { assemble, type GestaltGroup, type Seat, seatOf, withBinned } from './group';
import { inShape, without } from './lineup';
import { type Membership, membershipOf, type Role } from './membership';
import { FAINTED, failuresAfter, type Part, payForPart, rollPart, takePart, type Verdict } from './part';
import { planLinkUp, type SeatPlan } from './plan';
import { endRaised, keptBy } from './raised';
import type { Gestalt, Member } from './schema';
import { isSupported } from './together';
import { spelled } from './words';

/** The new gestalt, and what happened to each stored member that it touched. */
export type GestaltOutcome = { gestalt: Gestalt; outcomes: Outcome<GurpsCharacter>[] };

const charactersOf = (seats: readonly Seat[]): GurpsCharacter[] =>
  seats.flatMap((seat) => seat.character ?? []);

/** Who would be in the gestalt if its fainted members woke, and its binned ones came back. */
function membershipAtBest(group: GestaltGroup, gestalt: Gestalt): Membership {
  const everyone = charactersOf([...group.seats, ...group.binned]).map((one) => ({ ...one, binnedAt: null }));
  const whole = assemble(withBinned(group, gestalt), everyone, group.defaults);
  const seats = whole.seats.map((seat) => ({ ...seat, psi: { ...seat.psi, unconscious: false } }));
  return membershipOf({ ...whole, seats });
}

/** Works out who is now in the gestalt, and marks those with no way back into it as cut off for good. */
function markCutOff(group: GestaltGroup, gestalt: Gestalt): { gestalt: Gestalt; membership: Membership } {
  const membership = membershipOf(assemble(gestalt, charactersOf(group.seats), group.defaults));
  const atBest = membershipAtBest(group, gestalt);
  const members = gestalt.members.map((member) => ({
    ...member,
    cutOff: member.roll !== null && !membership.within.has(member.id) && !atBest.within.has(member.id),
  }));
  return { gestalt: { ...gestalt, members }, membership };
}

function verdictOf({ roles, joined }: Membership, seat: Seat): Verdict {
  const verdicts: Record<Role, Verdict> = {
    joined: [`Joins a gestalt of ${spelled(joined.length)}.`, 'success'],
    tied: ['Links up, but the group has split evenly.', 'plain'],
    bridge: ['Does not join, but still bridges by touch.', 'failure'],
    failed: ['Does not join.', 'failure'],
    criticalFailure: ['Does not join, and bridges nobody.', 'danger'],
    unconscious: FAINTED,
    cutOff: ['Is cut off, and in no gestalt.', 'failure'],
  };
  return verdicts[roles.get(seat.id) ?? 'cutOff'];
}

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

/** Moves to `next`: tells each stored member whose place changes, and ends what the gestalt can no longer keep up. */
function regroup(
  group: GestaltGroup,
  next: Gestalt,
  title: string,
  parting: (seat: Seat) => string,
): GestaltOutcome {
  const before = membershipOf(group);
  const { gestalt, membership } = markCutOff(group, next);
  const [supported, unsupported] = partition(gestalt.kept, (raised) =>
    isSupported(group, membership.joined, raised),
  );
  const outcomes = [...group.seats, ...group.binned].flatMap((seat) => {
    if (!seat.character) return [];
    const { character, events } = endRaised(seat.character, keptBy(seat, unsupported, gestalt.id));
    const [was, is] = [before.roles.get(seat.id), membership.roles.get(seat.id)];
    if (was !== is && is !== 'tied' && (was === 'joined' || was === 'tied')) {
      events.unshift(happening(character, is === 'joined' ? verdictOf(membership, seat)[0] : parting(seat)));
    }
    return events.length > 0 ? { character, report: report('gestalt', title, { events }) } : [];
  });
  return { gestalt: { ...gestalt, kept: supported }, outcomes };
}

const CUT_OFF = 'Is cut off from the gestalt.';

/** Ends what was kept up with the aid of someone who has since fainted, been binned or lost the ability. */
export const endUnsupported = (group: GestaltGroup): GestaltOutcome =>
  regroup(group, group.gestalt, 'The gestalt weakens', () => CUT_OFF);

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
