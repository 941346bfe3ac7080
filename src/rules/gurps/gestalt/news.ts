import type { GurpsCharacter, Kept } from '~/rules/gurps/schema';
import type { GestaltCommand, Place } from './commands';
import type { GestaltGroup, Participant } from './group';
import { membershipOf, type Role } from './membership';
import { isSupported } from './pooled-level';
import type { Raised } from './schema';
import { namesWithVerb } from './words';

type News = Extract<GestaltCommand, { type: 'followGestalt' }>;

const memberOf = (group: GestaltGroup | undefined, { id }: GurpsCharacter): Participant | undefined =>
  group && [...group.participants, ...group.away].find(({ characterId }) => characterId === id);

/** The gestalt's own record of something that a member keeps up, if it raised it. */
function raisedIn(group: GestaltGroup, character: GurpsCharacter, kept: Kept): Raised | undefined {
  const leaderId = memberOf(group, character)?.id;
  return group.gestalt.kept.find(
    (raised) =>
      raised.leaderId === leaderId &&
      raised.abilityId === kept.abilityId &&
      (kept.gestaltId === undefined
        ? kept.level === raised.level && kept.since === raised.since
        : kept.gestaltId === group.gestalt.id),
  );
}

function titleOf(before: GestaltGroup | undefined, after: GestaltGroup | undefined): string {
  if (!before?.formed) return after?.formed ? 'The gestalt forms' : 'Away from the gestalt';
  if (!after?.formed)
    return after?.gestalt.attempt && after.gestalt.attempt !== before.gestalt.attempt
      ? 'The gestalt tries again'
      : 'The gestalt dissolves';
  const gone = before.participants.filter(({ id }) => !after.participants.some((one) => one.id === id));
  if (gone.length > 0) return `${namesWithVerb(gone, 'leaves', 'leave')} the gestalt`;
  return membershipOf(before).tied.length > 0 ? 'The gestalt splits' : 'The gestalt changes';
}

function placeIn(group: GestaltGroup | undefined, character: GurpsCharacter): Role | Place {
  if (!group?.formed) return 'ended';
  return membershipOf(group).roles.get(memberOf(group, character)?.id ?? '') ?? 'left';
}

/** A new place that is worth telling. A member's own failure, faint or deletion has told of itself. */
function newPlace(
  before: GestaltGroup,
  after: GestaltGroup | undefined,
  character: GurpsCharacter,
): Place | undefined {
  const member = memberOf(before, character);
  if (!member || member.away || character.binnedAt !== null) return undefined;
  const [was, is] = [placeIn(before, character), placeIn(after, character)];
  if (was === is || was === 'unconscious') return undefined;
  if (is === 'joined' || is === 'tied' || is === 'cutOff') return is;
  return (is === 'left' || is === 'ended') && (was === 'joined' || was === 'tied') ? is : undefined;
}

/**
 * What a change to a device's gestalts means for one of its characters: a new place in one, and the end of each raised
 * level that no gestalt supports any more. That includes a copy's or an import's, whose gestalt was never theirs.
 */
export function newsFor(
  character: GurpsCharacter,
  before: readonly GestaltGroup[],
  after: readonly GestaltGroup[],
): News[] {
  const over = character.play.kept.filter(
    (kept) =>
      (kept.gestaltId || before.some((group) => raisedIn(group, character, kept))) &&
      !after.some((group) => {
        const raised = group.formed && raisedIn(group, character, kept);
        return raised && isSupported(group, raised);
      }),
  );
  const sourceOf = (kept: Kept): GestaltGroup | undefined =>
    before.find((group) => raisedIn(group, character, kept));
  return [...before, undefined].flatMap((was): News | [] => {
    const is = after.find(({ gestalt }) => gestalt.id === was?.gestalt.id);
    const place = was && newPlace(was, is, character);
    const ended = over.filter((kept) => sourceOf(kept) === was).map(({ abilityId }) => abilityId);
    if (!place && ended.length === 0) return [];
    const size = is ? membershipOf(is).joined.length : 0;
    return { type: 'followGestalt', title: titleOf(was, is), place, size, ended };
  });
}
