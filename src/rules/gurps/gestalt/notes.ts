// A gestalt across tablets is stored in pieces. Its host publishes the lineup, each member publishes their own part,
// and every device puts the same gestalt together from those.
import * as v from 'valibot';
import { amount, flag, id, list, name } from '~/rules/common/data/fields';
import { GurpsRulings } from '~/rules/gurps/schema';
import { PsiProfile } from './profile';
import { Bond, Gestalt, Member } from './schema';

export const MOST_INVITED = 12;

/** Members are known by the ids that the whole table uses. */
export const GestaltInvitation = v.object({
  members: list(v.object({ id, name, cutOff: flag }), MOST_INVITED),
  links: list(Bond, MOST_INVITED ** 2),
  ...v.pick(Gestalt, ['shape', 'modifiers']).entries,
  attempt: amount,
});
export type GestaltInvitation = v.InferOutput<typeof GestaltInvitation>;

/** Declining gives nothing of the sheet away. */
export const GestaltShare = v.variant('answer', [
  v.object({ gestaltId: id, answer: v.literal('declined') }),
  v.object({
    gestaltId: id,
    /** Someone who `left` had already counted toward the size of their `attempt`. */
    answer: v.picklist(['accepted', 'left']),
    /** The try that `roll` and `kept` belong to. */
    attempt: amount,
    numbers: v.object({ name, psi: PsiProfile, rulings: GurpsRulings, away: flag }),
    ...v.pick(Member, ['characterId', 'modifiers', 'failures', 'roll']).entries,
    ...v.pick(Gestalt, ['typedLevels', 'kept']).entries,
  }),
]);
export type GestaltShare = v.InferOutput<typeof GestaltShare>;

type AnyNote = { id: string; kind: string; from: string; to: string[]; body: unknown };

const shareIn = ({ kind, body }: AnyNote): GestaltShare | undefined =>
  kind === 'gestalt-share' ? (body as GestaltShare) : undefined;

/** Whom the GM's device passes a note on to. A member's numbers reach only those who have accepted too. */
export function readersOf(note: AnyNote, all: readonly AnyNote[]): string[] {
  const share = shareIn(note);
  if (!share) return note.to;
  const invited = all.find(({ kind, id }) => kind === 'gestalt' && id === share.gestaltId)?.to ?? [];
  if (share.answer === 'declined') return invited;
  return all.flatMap((other) => {
    const theirs = shareIn(other);
    const hasAccepted = theirs?.gestaltId === share.gestaltId && theirs.answer === 'accepted';
    return hasAccepted && invited.includes(other.from) ? other.from : [];
  });
}
