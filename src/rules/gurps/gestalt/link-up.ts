import { LIMITS } from '~/rules/common/data/limits';
import type { Roller } from '~/rules/common/dice/dice';
import { Refusal, refuse } from '~/rules/common/refusal';
import type { Roll } from '~/rules/common/report';
import { markCutOff } from './assemble';
import { partsOf } from './graph';
import { type GestaltGroup, isAnswering, type Move } from './group';
import { inShape, without } from './lineup';
import { membershipOf } from './membership';
import { linkRollOf, throwPart } from './part';
import { type MemberPlan, planLinkUp } from './plan';
import type { Gestalt, Member } from './schema';

/** With many boxes to type in, a slip says whose it is. */
function throwFor(part: MemberPlan, roller: Roller, typed?: number): Roll | undefined {
  try {
    return throwPart(part, roller, typed);
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.message.replace('Your dice', () => part.member.name))
      : error;
  }
}

/** Everyone on this device rolls their part, but for those with a total in `typed`, by member id. */
export function linkUp(
  group: GestaltGroup,
  typed: ReadonlyMap<string, number | undefined>,
  roller: Roller,
): Move {
  if (group.formed) refuse('The group has already linked up.');
  if (isAnswering(group)) refuse('Not everyone has answered yet.');
  const { due, problems } = planLinkUp(group);
  if (problems.length > 0) refuse(problems.join(' '));
  const commands: Move['commands'] = [];
  const thrown = new Map<string, Roll | undefined>();
  for (const part of due) {
    const { id, character } = part.member;
    const link = typed.get(id);
    // A guest has no sheet to take a command, and a typed total is checked before any is sent.
    if (!character || link !== undefined) thrown.set(id, throwFor(part, roller, link));
    if (character) commands.push([character.id, { type: 'rollOwnPart', ...part.request, dice: { link } }]);
  }
  return {
    commands,
    gestalt(outcomes) {
      const members = group.gestalt.members.map((member) => {
        const part = due.find((one) => one.member.id === member.id);
        if (!part) return member;
        const roll = linkRollOf(
          part,
          thrown.get(member.id) ?? outcomes.get(member.characterId ?? '')?.report.rolls[0],
        );
        const failures = roll.result === 'success' ? 0 : Math.min(member.failures + 1, LIMITS.score);
        return { ...member, roll, failures, cutOff: false };
      });
      return markCutOff(group, { ...group.gestalt, members, kept: [] });
    },
  };
}

/** Settles a tie in favour of the part that this member is in. */
export function pickPart(group: GestaltGroup, memberId: string): Gestalt {
  const { roles, within, live } = membershipOf(group);
  if (roles.get(memberId) !== 'tied') refuse('There is no such tie to settle.');
  const picked = partsOf([...within], live).find((part) => part.includes(memberId));
  const members = group.gestalt.members.map((member) => ({
    ...member,
    cutOff: !picked?.includes(member.id),
  }));
  return { ...group.gestalt, members };
}

export const leave = (group: GestaltGroup, memberId: string): Gestalt =>
  markCutOff(group, without(group.gestalt, memberId));

function unlink(gestalt: Gestalt, forgotten: Partial<Member> = {}): Gestalt {
  const members = gestalt.members.map((member) => ({ ...member, roll: null, cutOff: false, ...forgotten }));
  return inShape({ ...gestalt, members, kept: [] });
}

/** Ends the link-up so that all can roll anew. Those who failed then make a repeated attempt. */
export const tryAgain = (gestalt: Gestalt): Gestalt =>
  unlink({ ...gestalt, attempt: (gestalt.attempt ?? 0) + 1 });

/** Ends the link-up, and forgets its tries and modifiers. The lineup stays for another day. */
export const dissolve = ({ attempt: _, ...gestalt }: Gestalt): Gestalt =>
  unlink({ ...gestalt, modifiers: [], typedLevels: [] }, { failures: 0, modifiers: [] });
