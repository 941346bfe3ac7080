// A gestalt across tablets is stored nowhere. The inviter publishes an Invitation, each member publishes their own
// Share, and every device works the same gestalt out from those.
import * as v from 'valibot';
import { id, list, score } from '~/rules/common/data/fields';
import { NamedModifier } from '~/rules/common/rolls/modifiers';
import { type GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { PsiProfile, profileOf } from './profile';
import { Gestalt, Link, LinkRoll } from './schema';

export const INVITATION = 'gestalt';
export const SHARE = 'gestalt-share';

export const MOST_INVITED = 12;

/** Members are known by the ids that the whole table uses. */
export const Invitation = v.object({
  memberIds: list(id, MOST_INVITED),
  links: list(Link, MOST_INVITED ** 2),
  shape: Gestalt.entries.shape,
  /** Counts the tries. A roll belongs to one of them. */
  attempt: score,
  /** After an even split, a member of the part that was kept. */
  pickedId: v.nullable(id),
});
export type Invitation = v.InferOutput<typeof Invitation>;

const Accepted = v.object({
  gestaltId: id,
  /** Someone who `left` had already counted toward the size of their `attempt`. */
  answer: v.picklist(['accepted', 'left']),
  psi: PsiProfile,
  rulings: GurpsRulings,
  modifiers: list(NamedModifier),
  attempt: score,
  roll: v.nullable(LinkRoll),
  failures: score,
  /** As a leader: the levels that the GM named for them, and what they keep up. */
  typedLevels: Gestalt.entries.typedLevels,
  kept: Gestalt.entries.kept,
});
export type Accepted = v.InferOutput<typeof Accepted>;

/** Declining gives nothing of the sheet away. */
export const Share = v.variant('answer', [
  Accepted,
  v.object({ gestaltId: id, answer: v.literal('declined') }),
]);
export type Share = v.InferOutput<typeof Share>;

export const numbersOf = (character: GurpsCharacter): Pick<Accepted, 'psi' | 'rulings'> => ({
  psi: profileOf(character),
  rulings: character.rulings,
});

export const acceptance = (gestaltId: string, character: GurpsCharacter): Accepted => ({
  gestaltId,
  answer: 'accepted',
  ...numbersOf(character),
  modifiers: [],
  attempt: 0,
  roll: null,
  failures: 0,
  typedLevels: [],
  kept: [],
});

export { Invitation as GestaltInvitation, Share as GestaltShare };

type Sent = { id: string; kind: string; from: string; to: string[]; body: unknown };

/** Whom the GM's device passes a note on to. A member's numbers reach only those who have accepted too. */
export function readersOf(note: Sent, all: readonly Sent[]): string[] {
  const shareIn = ({ kind, body }: Sent): Share | undefined => (kind === SHARE ? (body as Share) : undefined);
  const share = shareIn(note);
  if (!share || share.answer === 'declined') return note.to;
  const invitation = all.find(({ kind, id }) => kind === INVITATION && id === share.gestaltId);
  return all.flatMap((other) => {
    const theirs = shareIn(other);
    const isMember = theirs?.gestaltId === share.gestaltId && theirs.answer === 'accepted';
    return isMember && invitation?.to.includes(other.from) ? other.from : [];
  });
}
