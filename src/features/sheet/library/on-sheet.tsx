import { BookOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Character } from '~/rules/character';
import type { Kind } from '~/schema/library';
import { load } from '~/store/load';
import { Button } from '~/ui/Button';
import { deferred } from '~/ui/deferred';

// A sheet opens without the library's code or its entries. Each part below brings them in when it is shown.
const withEntries = async <Module,>(code: Promise<Module>): Promise<Module> =>
  (await Promise.all([code, load({ lists: ['packs', 'library'] })]))[0];

const Picker = deferred(async () => (await withEntries(import('./LibraryPicker'))).LibraryPicker);
const Updates = deferred(async () => (await withEntries(import('./LibraryUpdates'))).LibraryUpdates);
export const SaveToLibrary = deferred(
  async () => (await withEntries(import('./SaveToLibrary'))).SaveToLibrary,
);

export function FromLibrary({ kind }: { kind: Kind }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <BookOpen size={16} /> From library
      </Button>
      {open && <Picker kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}

export function LibraryChanges({ character }: { character: Character }): ReactElement | null {
  const { system, sheet } = character;
  const rows =
    system === 'd20'
      ? [...sheet.powers, ...sheet.disciplines]
      : [...sheet.abilities, ...sheet.skills, ...sheet.techniques];
  return rows.some(({ origin }) => origin) ? <Updates character={character} /> : null;
}
