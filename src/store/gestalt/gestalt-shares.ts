import { isEqual } from 'es-toolkit';
import { type Accepted, numbersOf, SHARE, type Share } from '~/rules/gurps/gestalt/notes';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { type LinkRows, slotOf } from '~/schema/link';
import type { Draft } from '~/store/engine/draft';
import { useStore } from '~/store/store';

export type OwnShare = { note: LinkRows['linkNotes']; share: Accepted; characterId: string | undefined };

/** What this device has published for gestalts across tablets that it has accepted. An unlinked one reads nothing. */
export async function ownShares(draft: Draft): Promise<OwnShare[]> {
  const link = useStore.getState().lists.link?.[0];
  if (link?.role !== 'player') return [];
  const notes = (await draft.all('linkNotes')) as OwnShare['note'][];
  return notes.flatMap((note) => {
    const share = note.kind === SHARE ? (note.body as Share) : undefined;
    return share?.answer === 'accepted'
      ? { note, share, characterId: link.characterIds[slotOf(note.from)] }
      : [];
  });
}

/** Keeps what the other members know of a character in step with the character, in the same undo step. */
export function refreshShares(draft: Draft, shares: OwnShare[], characters: GurpsCharacter[]): void {
  for (const { note, share, characterId } of shares) {
    const character = characters.find(({ id }) => id === characterId);
    const body = character && { ...share, ...numbersOf(character) };
    if (body && !isEqual(body, share)) draft.put('linkNotes', { ...note, body });
  }
}
