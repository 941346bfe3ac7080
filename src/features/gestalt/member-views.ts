import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import type { Participant } from '~/rules/gurps/gestalt/group';
import type { Membership, Role } from '~/rules/gurps/gestalt/membership';
import { rollWords } from '~/rules/gurps/gestalt/part';
import type { MemberPlan } from '~/rules/gurps/gestalt/plan';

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

export const whoIs = ({
  id,
  name,
  character,
}: Participant): Pick<MemberView, 'id' | 'name' | 'portrait'> => ({
  id,
  name,
  portrait: character?.portrait ?? null,
});

function plannedView({ member, level, odds, weak, refusal }: MemberPlan): MemberView {
  if (refusal) return { ...whoIs(member), badge: '!', colour: 'danger', detail: 'cannot link' };
  return {
    ...whoIs(member),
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

export function rolledView(member: Participant, { roles }: Membership, leaderId?: string): MemberView {
  const [badge, colour] = ROLES[roles.get(member.id) ?? 'cutOff'];
  const halo = member.id === leaderId;
  return {
    ...whoIs(member),
    badge: halo ? 'Leader' : badge,
    colour,
    detail: member.roll ? rollWords(member.roll) : '',
    halo,
  };
}

/** Before the gestalt has formed. Across tablets, some may have yet to answer while others have rolled. */
export function pendingView(part: MemberPlan): MemberView {
  const { member } = part;
  if (member.invited)
    return { ...whoIs(member), badge: 'Invited', colour: 'muted', detail: 'has not answered' };
  if (!member.roll) return plannedView(part);
  const { result } = member.roll;
  const [badge, colour] =
    result === 'success' ? ['Ready', 'success'] : ROLES[result === 'failure' ? 'failed' : result];
  return { ...whoIs(member), badge, colour, detail: rollWords(member.roll) };
}
