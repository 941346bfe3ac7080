import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import type { Seat } from '~/rules/gurps/gestalt/group';
import type { Membership, Role } from '~/rules/gurps/gestalt/membership';
import { rollWords } from '~/rules/gurps/gestalt/part';
import type { SeatPlan } from '~/rules/gurps/gestalt/plan';

/** How a member shows: a portrait ringed in a colour token, a word or level on it, and a line under the name. */
export type MemberView = {
  id: string;
  name: string;
  portrait: string | null;
  badge: string;
  colour: string;
  detail: string;
  halo?: boolean;
};

export const whoIs = ({ id, name, character }: Seat): Pick<MemberView, 'id' | 'name' | 'portrait'> => ({
  id,
  name,
  portrait: character?.portrait ?? null,
});

export function plannedView({ seat, level, odds, weak, refusal }: SeatPlan): MemberView {
  if (refusal) return { ...whoIs(seat), badge: '!', colour: 'danger', detail: 'cannot link' };
  return {
    ...whoIs(seat),
    badge: level ? figure(level.total) : '✓',
    colour: weak ? 'warning' : 'accent',
    detail: `${level ? percent(chance(odds)) : 'no roll'}${weak ? ' · weak\u00a0link' : ''}`,
  };
}

const ROLES: Record<Role, [badge: string, colour: string]> = {
  joined: ['Joined', 'success'],
  tied: ['Tied', 'accent'],
  bridge: ['Bridge', 'warning'],
  failed: ['Failed', 'warning'],
  criticalFailure: ['Critical', 'danger'],
  unconscious: ['Out', 'danger'],
  cutOff: ['Cut off', 'muted'],
};

export function rolledView(seat: Seat, { roles }: Membership, leaderId?: string): MemberView {
  const [badge, colour] = ROLES[roles.get(seat.id) ?? 'cutOff'];
  const halo = seat.id === leaderId;
  return {
    ...whoIs(seat),
    badge: halo ? 'Leader' : badge,
    colour,
    detail: seat.roll ? rollWords(seat.roll) : '',
    halo,
  };
}

/** Across tablets, while some have yet to answer or to roll. */
export function pendingView(part: SeatPlan, hasAccepted: boolean): MemberView {
  const { seat } = part;
  if (!hasAccepted) return { ...whoIs(seat), badge: 'Invited', colour: 'muted', detail: 'has not answered' };
  if (!seat.roll) return plannedView(part);
  const { result } = seat.roll;
  const [badge, colour] =
    result === 'success' ? ['Ready', 'success'] : ROLES[result === 'failure' ? 'failed' : result];
  return { ...whoIs(seat), badge, colour, detail: rollWords(seat.roll) };
}
