import { type ReactElement, useState } from 'react';
import type { JournalEntry } from '~/formats/rows';
import type { Character } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { noteAt, writeNote } from '~/rules/notes';
import { keyOf } from '~/storage/db';
import { act, change } from '~/store/actions';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';

const rewrite = (note: JournalEntry, text: string): Promise<unknown> =>
  change(
    async (draft) => {
      const stored = (await draft.get('journal', keyOf(note))) ?? note;
      draft.put('journal', { ...stored, ...noteAt(stored.clock, text) });
    },
    { label: 'editing a note' },
  );

const remove = (note: JournalEntry): Promise<unknown> =>
  change((draft) => draft.remove('journal', keyOf(note)), { label: 'deleting a note' });

type Props = { character: Character; note: JournalEntry | null; onClose: () => void };

/** Writes a new note, or changes `note`. Closing it keeps what was typed: a stray tap must not lose a paragraph. */
export function NoteDialog({ character, note, onClose }: Props): ReactElement {
  const old = note?.events[0]?.text ?? '';
  const [text, setText] = useState(old);
  const [busy, setBusy] = useState(false);
  const untouched = text.trim() === '' || text === old;
  const finish = async (saving: Promise<unknown>): Promise<void> => {
    setBusy(true);
    if (await saving) onClose();
    setBusy(false);
  };
  const save = (): Promise<void> =>
    finish(note ? rewrite(note, text) : act(character, (c) => writeNote(c, text)));
  return (
    <Dialog
      title={note ? 'Edit note' : 'New note'}
      onClose={() => (untouched || busy ? onClose() : save().finally(onClose))}
      footer={
        <>
          {note && (
            <Button look="danger" onClick={() => finish(remove(note))}>
              Delete note
            </Button>
          )}
          <Button look="primary" disabled={untouched || busy} onClick={save}>
            Save note
          </Button>
        </>
      }
    >
      <div ref={focusField}>
        <TextField label="Note" hideLabel rows={6} maxLength={LIMITS.text} value={text} onChange={setText} />
      </div>
    </Dialog>
  );
}

/** After the dialog has opened, which puts focus on its first button. */
function focusField(holder: HTMLElement | null): void {
  queueMicrotask(() => holder?.querySelector('textarea')?.focus());
}
