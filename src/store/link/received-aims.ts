// The GM's side of an aim from a player's device.
import type { LandedResult } from '~/rules/common/commands';
import { refuse } from '~/rules/common/refusal';
import type { LandRequest } from '~/rules/common/rolls/avoidance';
import { GM } from '~/schema/link';
import { MOST_NOTES } from '~/schema/notes';
import { applyLandings } from '~/store/actions/landings';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { type Aim, settledIds } from './aims-held';
import { postNote, readNotes } from './notes';

async function markSettled(draft: Draft, { id, from }: Aim): Promise<void> {
  const noteId = `settled ${from}`;
  const earlier = settledIds((await readNotes(draft)).filter((note) => note.id === noteId));
  if (earlier.includes(id)) refuse('That has been dealt with already.');
  const body = [...earlier, id].slice(-MOST_NOTES);
  await postNote(draft, { id: noteId, kind: 'settled', from: GM, to: [from], body });
}

export const dismissAim = (aim: Aim): Promise<unknown> =>
  change((draft) => markSettled(draft, aim), { label: `dismissing ${aim.body.cause}` });

/** Lands a player's offer on its targets, and tells them how it went. Resolves to how each target fared. */
export async function applyAim(
  aim: Aim,
  landings: [targetId: string, LandRequest][],
  label: string,
): Promise<LandedResult[] | undefined> {
  const done = await change(
    async (draft) => {
      await markSettled(draft, aim);
      return applyLandings(draft, aim.from, aim.body.cause, landings);
    },
    { label },
  );
  return done?.value;
}
