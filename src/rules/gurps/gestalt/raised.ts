import { playable } from '~/rules/common/character';
import type { Aftermath } from '~/rules/common/report';
import { happening } from '~/rules/gurps/play/events';
import type { GurpsCharacter, Kept } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import type { GestaltGroup, Seat } from './group';
import type { Gestalt } from './schema';

/** An ability that a leader keeps up at a gestalt's level, as the gestalt lists it. */
export type Raised = Gestalt['kept'][number];

export const isRaisedAs = (kept: Kept, raised: Raised, gestaltId: string): boolean =>
  kept.abilityId === raised.abilityId &&
  (kept.gestaltId === undefined
    ? kept.level === raised.level && kept.since === raised.since
    : kept.gestaltId === gestaltId);

/** What a member keeps up, of those raised abilities. */
export const keptBy = ({ id, character }: Seat, raised: readonly Raised[], gestaltId: string): Kept[] =>
  (character?.play.kept ?? []).filter((kept) =>
    raised.some((one) => one.leaderId === id && isRaisedAs(kept, one, gestaltId)),
  );

/** What a character keeps up at the level of a gestalt that is not theirs, as a copy or an import may. `sharedIds` are their gestalts across tablets. */
export const strandedIn = (
  character: GurpsCharacter,
  groups: readonly GestaltGroup[],
  sharedIds: readonly string[],
): Kept[] =>
  character.play.kept.filter(
    (kept) =>
      kept.gestaltId &&
      !sharedIds.includes(kept.gestaltId) &&
      !groups.some(({ gestalt, seats }) =>
        seats.some(
          (seat) =>
            seat.characterId === character.id &&
            gestalt.kept.some((one) => one.leaderId === seat.id && isRaisedAs(kept, one, gestalt.id)),
        ),
      ),
  );

export function endRaised(before: GurpsCharacter, ended: readonly Kept[]): Aftermath<GurpsCharacter> {
  const character = playable(before);
  const { sheet, play } = character;
  play.kept = play.kept.filter((kept) => !ended.some((one) => one.abilityId === kept.abilityId));
  const events = ended.map(({ abilityId }) =>
    happening(
      character,
      `${abilityById(sheet, abilityId).name} ends: it was kept up at the gestalt’s level.`,
    ),
  );
  return { character, events };
}
