import { noteAt } from '~/rules/notes';
import type { JournalEntry } from '~/schema/rows';
import { keyOf } from '~/storage/db';
import { change } from '~/store/change';

export { countJournal, readEntries, walkJournal } from '~/storage/journal';

export const rewriteNote = (note: JournalEntry, text: string): Promise<unknown> =>
  change(
    async (draft) => {
      const stored = (await draft.get('journal', keyOf(note))) ?? note;
      draft.put('journal', { ...stored, ...noteAt(stored.clock, text), editedAt: draft.now });
    },
    { label: 'editing a note' },
  );

export const deleteNote = (note: JournalEntry): Promise<unknown> =>
  change((draft) => draft.remove('journal', keyOf(note)), { label: 'deleting a note' });
