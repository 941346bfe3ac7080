import { partition } from 'es-toolkit';
import { type Outcome, report } from '~/rules/common/report';
import { happening } from '~/rules/gurps/play/events';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { assemble, type GestaltGroup, type Seat, withBinned } from './group';
import { type Membership, membershipOf, type Role } from './membership';
import { FAINTED, type Verdict } from './part';
import { isSupported } from './pooled-level';
import { endRaised, keptBy } from './raised';
import type { Gestalt } from './schema';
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
export function markCutOff(
  group: GestaltGroup,
  gestalt: Gestalt,
): { gestalt: Gestalt; membership: Membership } {
  const membership = membershipOf(assemble(gestalt, charactersOf(group.seats), group.defaults));
  const atBest = membershipAtBest(group, gestalt);
  const members = gestalt.members.map((member) => ({
    ...member,
    cutOff: member.roll !== null && !membership.within.has(member.id) && !atBest.within.has(member.id),
  }));
  return { gestalt: { ...gestalt, members }, membership };
}

export function verdictOf({ roles, joined }: Membership, seat: Seat): Verdict {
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

/** Moves to `next`: tells each stored member whose place changes, and ends what the gestalt can no longer keep up. */
export function regroup(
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

export const CUT_OFF = 'Is cut off from the gestalt.';

/** Ends what was kept up with the aid of someone who has since fainted, been binned or lost the ability. */
export const endUnsupported = (group: GestaltGroup): GestaltOutcome =>
  regroup(group, group.gestalt, 'The gestalt weakens', () => CUT_OFF);
