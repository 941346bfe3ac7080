import { type ReactElement, useMemo } from 'react';
import { copiesOf } from '~/formats/packs/copies';
import { itemKey } from '~/formats/packs/pack';
import { isBuiltIn } from '~/formats/packs/shelf';
import { same } from '~/formats/same';
import type { Character } from '~/rules/character';
import { saveToLibrary, useShelf } from '~/store/library';
import { Button } from '~/ui/Button';

/** Says where it will write before it does. */
export function SaveToLibrary({
  character,
  rowId,
}: {
  character: Character;
  rowId: string;
}): ReactElement | null {
  const shelf = useShelf();
  const copy = useMemo(() => copiesOf(character).find((one) => one.rowId === rowId), [character, rowId]);
  if (!copy) return null;
  const { origin, item } = copy;
  // A discipline on a sheet does not remember where it came from.
  const source =
    item.kind === 'discipline'
      ? shelf.entries.find((entry) => entry.kind === item.kind && itemKey(entry) === itemKey(item))
      : origin && shelf.byId.get(origin.entryId);
  const isSaved = same(source?.definition, item.definition);
  const pack =
    origin && source && !isBuiltIn(source.packId) && shelf.packs.find(({ id }) => id === source.packId);
  return (
    <Button
      look={isSaved ? 'quiet' : 'plain'}
      aria-disabled={isSaved}
      onClick={() => isSaved || saveToLibrary(character, rowId, item.definition.name)}
    >
      {isSaved ? 'In the library' : pack ? `Save back to ${pack.name}` : 'Save to library'}
    </Button>
  );
}
