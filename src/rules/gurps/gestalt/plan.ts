import { both, CERTAIN, IMPOSSIBLE, type Odds } from '~/rules/common/dice/odds';
import { figure, nameKey } from '~/rules/common/words';
import { repeatedAttempt } from '~/rules/gurps/psi/cost';
import { partsOf, weakLinks } from './graph';
import { type GestaltGroup, isAnswering, leadersRulings, type Participant, sharedPowers } from './group';
import { hasRolled } from './lineup';
import { type PartPlan, type PartRequest, planPart } from './part';
import { LINKING_ABILITIES } from './profile';
import { namesOf, namesWithVerb } from './words';

/** `weak` marks a member whose critical failure would split the others. */
export type MemberPlan = PartPlan & { request: PartRequest; member: Participant; weak: boolean };

type LinkUpPlan = {
  parts: MemberPlan[];
  /** Those that this device has yet to roll. */
  due: MemberPlan[];
  /** Everything that stands in the way. Nobody rolls until it is empty. */
  problems: string[];
  allJoin: Odds;
};

/** Names those who lack the power that most of the others have. */
function powerProblem(participants: Participant[]): string | null {
  if (sharedPowers(participants).length > 0) return null;
  const powers = new Map(participants.flatMap(({ psi }) => psi.powers.map((name) => [nameKey(name), name])));
  const [nearest] = [...powers]
    .map(([key, name]) => ({
      name,
      lacking: participants.filter(({ psi }) => !psi.powers.some((own) => nameKey(own) === key)),
    }))
    .sort((a, b) => a.lacking.length - b.lacking.length);
  return `No power is shared by everyone${nearest ? `: ${namesWithVerb(nearest.lacking, 'lacks', 'lack')} ${nearest.name}` : ''}.`;
}

function connectionProblem({ participants, gestalt }: GestaltGroup): string | null {
  const ids = participants.map((member) => member.id);
  const [largest = []] = partsOf(ids, gestalt.links).sort((a, b) => b.length - a.length);
  const apart = participants.filter((member) => !largest.includes(member.id));
  return apart.length > 0 ? `${namesWithVerb(apart, 'is', 'are')} not linked to the rest.` : null;
}

/** A distant member's own link is checked with their part. Between two who touch others, either can make it. */
function mentalProblems({ participants, gestalt }: GestaltGroup): string[] {
  const unable = new Map(
    participants.filter((member) => !member.distant && member.psi.reach === 'none').map((s) => [s.id, s]),
  );
  return gestalt.links.flatMap(({ kind, fromId, toId }) => {
    const [from, to] = [unable.get(fromId), unable.get(toId)];
    return kind === 'mental' && from && to
      ? `For their mental link, ${from.name} or ${to.name} needs ${LINKING_ABILITIES}.`
      : [];
  });
}

function problemsOf(group: GestaltGroup, parts: MemberPlan[]): string[] {
  const { participants } = group;
  if (participants.length < 2) return ['A gestalt takes at least two psis.'];
  return [
    powerProblem(participants),
    connectionProblem(group),
    ...mentalProblems(group),
    ...parts.map((part) => part.refusal),
    ...participants.map(
      ({ name, otherGestalt }) =>
        otherGestalt && `${name} is already in another gestalt, “${otherGestalt}”, and must leave it first.`,
    ),
  ].filter((problem) => problem !== null);
}

export function planLinkUp(group: GestaltGroup): LinkUpPlan {
  const { participants, gestalt, size } = group;
  const rulings = leadersRulings(group);
  const ids = participants.map((member) => member.id);
  const weak = weakLinks(ids, gestalt.links);
  const parts = participants.map((member): MemberPlan => {
    const { distant, failures } = member;
    const request = {
      size,
      distant,
      failures,
      modifiers: [...gestalt.modifiers, ...member.modifiers],
      rulings,
    };
    return { ...planPart(member, request, rulings), request, member, weak: weak.has(member.id) };
  });
  const due = parts.filter(({ member }) => member.here && !member.invited && !member.roll);
  // Once dice have fallen, a faint or a departure must not hold up the rest.
  const problems = hasRolled(gestalt)
    ? due.flatMap((part) => part.refusal ?? [])
    : isAnswering(group)
      ? []
      : problemsOf(group, parts);
  const allJoin = problems.length > 0 ? IMPOSSIBLE : parts.map((part) => part.odds).reduce(both, CERTAIN);
  return { parts, due, problems, allJoin };
}

/** What trying again would cost those who failed. */
export function retryWords(group: GestaltGroup): string {
  const failed = group.participants.filter((member) => member.failures > 0);
  if (failed.length === 0) return 'All would roll anew. Members and links can change first.';
  const repeats = failed.map((member) => repeatedAttempt(leadersRulings(group), member.failures));
  const penalties = [...new Set(repeats.map(({ modifier }) => figure(modifier.value)))].join(' or ');
  return `If all agree, all roll anew. ${namesOf(failed)} would roll at ${penalties} and pay ${repeats[0]?.fp} FP.`;
}
