// A player's side of an aim at someone on another device.
import { offersOf, type Report } from '~/rules/common/report';
import { GM } from '~/schema/link';
import type { NoteOf } from '~/schema/notes';
import type { JournalEntry } from '~/schema/rows';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { settledIds, useAims } from './aims-held';
import { useLink } from './hooks';
import { postNote, readNotes, removeNote } from './notes';
import { tableIdOf } from './party';
import { readLink } from './read';

/** An aim is known by the moment of its roll, which the roll's journal entry holds too. */
const aimId = (characterId: string, at: number): string => `aim ${characterId} ${at}`;

/** Sends the GM what a report would do to targets on other devices, as part of a change. */
export async function stageAim(
  draft: Draft,
  characterId: string,
  report: Report & { at: number },
  targetIds: string[],
): Promise<void> {
  const from = tableIdOf(await readLink(draft), characterId);
  const offers = offersOf(report);
  if (!from || offers.length === 0) return;
  // A device's notes are sent together, so they are kept few.
  for (const id of settledIds(await readNotes(draft))) removeNote(draft, id);
  const body = {
    cause: report.offer?.cause ?? report.title,
    offers,
    roll: report.rolls[0] ?? null,
    targetIds,
  };
  await postNote(draft, { id: aimId(from, report.at), kind: 'aim', from, to: [GM], body });
}

/** For targets that were chosen after the roll. */
export const sendAim = (entry: JournalEntry, targetIds: string[]): Promise<unknown> =>
  change((draft) => stageAim(draft, entry.characterId, entry, targetIds), {
    label: `sending ${entry.title}`,
  });

/** The aim that was sent with a roll, if one was. */
export function useSentAim({
  characterId,
  at,
}: JournalEntry): ReturnType<typeof useAims>[number] | undefined {
  const from = tableIdOf(useLink(), characterId);
  return useAims().find(({ id }) => from && id === aimId(from, at));
}

export const withdrawAim = ({ id, body }: NoteOf<'aim'>): Promise<unknown> =>
  change((draft) => removeNote(draft, id), { label: `withdrawing ${body.cause}` });
