import { chance, percent } from '~/rules/common/odds';
import { figure } from '~/rules/common/words';
import type { Seat } from '~/rules/gurps/gestalt/group';
import type { Membership, Role } from '~/rules/gurps/gestalt/membership';
import { rollWords } from '~/rules/gurps/gestalt/part';
import type { SeatPlan } from '~/rules/gurps/gestalt/plan';

/** How a member shows in the graph: a word or level in a circle of a colour token, and a line under the name. */
export type MemberView = {
  id: string;
  name: string;
  badge: string;
  colour: string;
  detail: string;
  halo?: boolean;
};

export function plannedView({ seat: { id, name }, level, odds, weak, refusal }: SeatPlan): MemberView {
  if (refusal) return { id, name, badge: '!', colour: 'danger', detail: 'cannot link' };
  return {
    id,
    name,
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

export function rolledView({ id, name, roll }: Seat, { roles }: Membership, leaderId?: string): MemberView {
  const [badge, colour] = ROLES[roles.get(id) ?? 'cutOff'];
  const halo = id === leaderId;
  return { id, name, badge: halo ? 'Leader' : badge, colour, detail: roll ? rollWords(roll) : '', halo };
}
