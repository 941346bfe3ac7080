import { type ReactElement, useState } from 'react';
import { useFinish } from '~/components/useFinish';
import type { Character } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import type { JournalEntry } from '~/schema/rows';
import { dispatch } from '~/store/dispatch';
import { deleteNote, rewriteNote } from '~/store/journal';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';

type Props = { character: Character; note: JournalEntry | null; onClose: () => void };

/** Writes a new note, or changes `note`. Closing it keeps what was typed: a stray tap must not lose a paragraph. */
export function NoteDialog({ character, note, onClose }: Props): ReactElement {
  const old = note?.events[0]?.text ?? '';
  const [text, setText] = useState(old);
  const [stuck, setStuck] = useState(false);
  const untouched = text.trim() === '' || text === old;
  const finish = useFinish(onClose);
  const save = (): Promise<boolean> =>
    finish(() => (note ? rewriteNote(note, text) : dispatch(character.id, { type: 'writeNote', text })));
  // A note that cannot be saved stays on the screen once, so that it can be tried again or copied.
  const close = async (): Promise<void> => {
    if (untouched) return onClose();
    if (await save()) return;
    if (stuck) onClose();
    else setStuck(true);
  };
  return (
    <Dialog
      // Escape has already shut it by then, and a new key opens it again.
      key={`${stuck}`}
      title={note ? 'Edit note' : 'New note'}
      onClose={close}
      footer={
        <>
          {note && (
            <Button look="danger" onClick={() => finish(() => deleteNote(note))}>
              Delete note
            </Button>
          )}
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
        onChange={setText}
      />
    </Dialog>
  );
}
