import { BookOpen } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Entries } from '~/components/library/Entries';
import styles from '~/components/library/Entries.module.css';
import { useOpenCharacter } from '~/components/page/open-character';
import { SYSTEM_OF } from '~/formats/packs/shelf';
import type { Kind } from '~/schema/library';
import { useShelf } from '~/store/actions/library';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Stack } from '~/ui/Layout';

type Props = { kind: Kind; onClose: () => void };

/** The library, as far as it suits one character. It stays open, so that several entries take a tap each. */
function LibraryPicker({ kind, onClose }: Props): ReactElement {
  const character = useOpenCharacter();
  const shelf = useShelf();
  const { system } = character;
  const entries = useMemo(
    () => shelf.entries.filter((entry) => SYSTEM_OF[entry.kind] === system),
    [shelf, system],
  );
  return (
    <Dialog title="Add from the library" wide onClose={onClose} done>
      <Stack className={styles.steady}>
        <Entries shelf={shelf} entries={entries} character={character} firstKind={kind} />
      </Stack>
    </Dialog>
  );
}

export function FromLibrary({ kind }: { kind: Kind }): ReactElement {
  return (
    <DialogButton dialog={(close) => <LibraryPicker kind={kind} onClose={close} />}>
      <BookOpen size={16} /> From library
    </DialogButton>
  );
}
