import { type ReactElement, useRef, useState } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import type { JournalEntry } from '~/schema/rows';
import { deleteNote, rewriteNote } from '~/store/actions/journal';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';

/** `note` is the entry being changed, or null for a new one. */
export type NoteDraft = { note: JournalEntry | null; text: string };

export const draftOf = (note: JournalEntry | null): NoteDraft => ({
  note,
  text: note?.events[0]?.text ?? '',
});

type Props = {
  characterId: string;
  draft: NoteDraft;
  onChange: (draft: NoteDraft) => void;
  onClose: () => void;
};

/** Only Cancel drops what was typed. Closing it saves, since a stray tap must not lose a paragraph. */
export function NoteDialog({ characterId, draft: { note, text }, onChange, onClose }: Props): ReactElement {
  const [stuck, setStuck] = useState(false);
  const untouched = text.trim() === '' || text === draftOf(note).text;
  // Save, Close, Escape and a tap outside all save, so they share the one under way.
  const saving = useRef<Promise<unknown>>(null);
  async function save(): Promise<boolean> {
    saving.current ??= note ? rewriteNote(note, text) : dispatch(characterId, { type: 'writeNote', text });
    if (await saving.current) onClose();
    else saving.current = null;
    return saving.current !== null;
  }
  // A note that cannot be saved stays on the screen once, so that it can be tried again or copied.
  async function close(): Promise<void> {
    if (untouched) return onClose();
    if (await save()) return;
    if (stuck) onClose();
    else setStuck(true);
  }
  return (
    <Dialog
      // Escape has already shut it by then, and a new key opens it again.
      key={`${stuck}`}
      title={note ? 'Edit note' : 'New note'}
      onClose={close}
      footer={
        <>
          {note && (
            <Button look="danger" onClick={async () => (await deleteNote(note)) && onClose()}>
              Delete note
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={untouched} onClick={save}>
            Save note
          </Button>
        </>
      }
    >
      <TextField
        label="Note"
        hideLabel
        autoFocus
        rows={6}
        maxLength={LIMITS.text}
        value={text}
        onChange={(text) => onChange({ note, text })}
      />
    </Dialog>
  );
}
