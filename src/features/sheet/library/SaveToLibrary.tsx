import { isEqual } from 'es-toolkit';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { copiesOf, sameRow } from '~/formats/packs/copies';
import { itemKey } from '~/formats/packs/pack';
import { isBuiltIn } from '~/formats/packs/shelf';
import type { Kind } from '~/schema/library';
import { saveToLibrary, useShelf } from '~/store/actions/library';
import { Button } from '~/ui/Button';

/** Says where it will write before it does. */
export function SaveToLibrary({ kind, rowId }: { kind: Kind; rowId: string }): ReactElement | null {
  const character = useOpenCharacter();
  const shelf = useShelf();
  const copy = copiesOf(character).find((one) => sameRow(one, { rowId, item: { kind } }));
  if (!copy) return null;
  const { origin, item } = copy;
  // A discipline with no origin is known by its name.
  const source = origin
    ? shelf.byId.get(origin.entryId)
    : shelf.entries.find((entry) => entry.kind === 'discipline' && itemKey(entry) === itemKey(item));
  const isSaved = isEqual(source?.definition, item.definition);
  const pack =
    origin && source && !isBuiltIn(source.packId) && shelf.packs.find(({ id }) => id === source.packId);
  return (
    <Button
      look={isSaved ? 'quiet' : 'plain'}
      aria-disabled={isSaved}
      onClick={() => isSaved || saveToLibrary(character, copy)}
    >
      {isSaved && <Check size={18} />}
      {isSaved ? 'In the library' : pack ? `Save back to ${pack.name}` : 'Save to library'}
    </Button>
  );
}
