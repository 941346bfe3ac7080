import { playable } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice';
import { LIMITS } from '~/rules/common/limits';
import { Refusal, refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { happening } from '~/rules/gurps/events';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { partsOf } from './graph';
import { assemble, type Group, type Seat, seatOf } from './group';
import { without } from './lineup';
import { FAINTED, type Part, payForPart, rollPart, takePart, type Verdict } from './part';
import { planLinkUp, type SeatPlan } from './plan';
import type { Gestalt, Member } from './schema';
import { type Role, type Standing, standingOf } from './standing';
import { spelled } from './words';

/** The new gestalt, and what happened to each stored member that it touched. */
export type GroupOutcome = { gestalt: Gestalt; outcomes: Outcome<GurpsCharacter>[] };

const charactersOf = ({ seats }: Group): GurpsCharacter[] => seats.flatMap((seat) => seat.character ?? []);

/** Works out how the gestalt now stands, and marks those outside it as cut off for good. */
function settled(group: Group, gestalt: Gestalt): { gestalt: Gestalt; standing: Standing } {
  const standing = standingOf(assemble(gestalt, charactersOf(group), group.defaults));
  const members = gestalt.members.map((member) => ({
    ...member,
    cutOff: member.roll !== null && !standing.within.has(member.id),
  }));
  return { gestalt: { ...gestalt, members }, standing };
}

function verdictOf({ roles, joined }: Standing, seat: Seat): Verdict {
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
  group: Group,
  typed: ReadonlyMap<string, number | undefined>,
  roller: Roller,
): GroupOutcome {
  if (group.linked) refuse('The group has already linked up.');
  const plan = planLinkUp(group);
  if (plan.problems.length > 0) refuse(plan.problems.join(' '));
  const parts = plan.parts.map((one) => ({
    seat: one.seat,
    ...rollFor(one, roller, typed.get(one.seat.id)),
  }));
  const members = group.gestalt.members.map((member, i) => {
    const roll = parts[i]?.roll ?? null;
    const failures = roll?.result === 'success' ? 0 : Math.min(member.failures + 1, LIMITS.score);
    return { ...member, roll, failures, cutOff: false };
  });
  const { gestalt } = settled(group, { ...group.gestalt, members, kept: [] });
  // The FP of a repeat can leave someone unconscious, which changes what everyone is told.
  const paid = parts.flatMap(({ seat, plan }) =>
    seat.character ? payForPart(seat.character, plan).character : [],
  );
  const standing = standingOf(assemble(gestalt, paid, group.defaults));
  const outcomes = parts.flatMap(({ seat, ...part }) =>
    seat.character ? takePart(seat.character, part, verdictOf(standing, seat)) : [],
  );
  return { gestalt, outcomes };
}

/** Moves to `next`: tells each stored member whose place changes, and ends what the gestalt can no longer keep up. */
function regroup(group: Group, next: Gestalt, title: string, parting: (seat: Seat) => string): GroupOutcome {
  const before = standingOf(group);
  const { gestalt, standing } = settled(group, next);
  const stands = (kept: Gestalt['kept'][number]): boolean =>
    kept.memberIds.every((id) => standing.roles.get(id) === 'joined');
  const outcomes = group.seats.flatMap((seat) => {
    if (!seat.character) return [];
    const character = playable(seat.character);
    const { sheet, play } = character;
    const ended = play.kept.filter(({ abilityId, level, since }) =>
      gestalt.kept.some(
        (kept) =>
          kept.leaderId === seat.id &&
          kept.abilityId === abilityId &&
          kept.level === level &&
          kept.since === since &&
          !stands(kept),
      ),
    );
    play.kept = play.kept.filter((kept) => !ended.includes(kept));
    const [was, is] = [before.roles.get(seat.id), standing.roles.get(seat.id)];
    const events = ended.map(({ abilityId }) =>
      happening(
        character,
        `${abilityById(sheet, abilityId).name} ends: it was kept up at the gestalt’s level.`,
      ),
    );
    if (was !== is && is !== 'tied' && (was === 'joined' || was === 'tied')) {
      events.unshift(happening(character, is === 'joined' ? verdictOf(standing, seat)[0] : parting(seat)));
    }
    return events.length > 0 ? { character, report: report('gestalt', title, { events }) } : [];
  });
  return { gestalt: { ...gestalt, kept: gestalt.kept.filter(stands) }, outcomes };
}

const CUT_OFF = 'Is cut off from the gestalt.';

/** Settles a tie in favour of the part that this member is in. */
export function pickPart(group: Group, memberId: string): GroupOutcome {
  const { roles, within, live } = standingOf(group);
  if (roles.get(memberId) !== 'tied') refuse('There is no such tie to settle.');
  const picked = partsOf([...within], live).find((part) => part.includes(memberId));
  const members = group.gestalt.members.map((member) => ({
    ...member,
    cutOff: !picked?.includes(member.id),
  }));
  return regroup(group, { ...group.gestalt, members }, 'The gestalt splits', () => CUT_OFF);
}

export function leave(group: Group, memberId: string): GroupOutcome {
  const { name } = seatOf(group, memberId);
  return regroup(group, without(group.gestalt, memberId), `${name} leaves the gestalt`, (seat) =>
    seat.id === memberId ? 'Leaves the gestalt.' : CUT_OFF,
  );
}

function unlink(group: Group, next: Gestalt, title: string, forgotten: Partial<Member> = {}): GroupOutcome {
  const members = next.members.map((member) => ({ ...member, roll: null, cutOff: false, ...forgotten }));
  return regroup(group, { ...next, members }, title, () => 'Is no longer in a gestalt.');
}

/** Ends the link-up so that all can roll anew. Those who failed then make a repeated attempt. */
export const tryAgain = (group: Group): GroupOutcome =>
  unlink(group, group.gestalt, 'The gestalt tries again');

/** Ends the link-up, and forgets its failures and modifiers. The lineup stays for another day. */
export const dissolve = (group: Group): GroupOutcome =>
  unlink(group, { ...group.gestalt, modifiers: [] }, 'The gestalt dissolves', { failures: 0, modifiers: [] });
