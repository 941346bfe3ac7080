import { type ReactElement, useMemo } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { useGestalts } from '~/store/gestalt/useGestalts';
import { useList } from '~/store/hooks';
import { DialogButton } from '~/ui/DialogButton';
import { GestaltPlace } from './GestaltPlace';
import { OwnPartDialog } from './OwnPartDialog';

/** The gestalts that the character is in, and their own roll for one that is run elsewhere. */
export function GestaltPart({ character }: { character: GurpsCharacter }): ReactElement | null {
  const [rows, { id }] = [useList('gestalts'), character];
  const { groups, ready } = useGestalts(
    useMemo(
      () => rows.filter(({ members }) => members.some((one) => one.characterId === id && one.roll)),
      [rows, id],
    ),
  );
  if (character.sheet.powers.length === 0) return null;
  return (
    <>
      {groups.map(
        (group) =>
          ready && group.formed && <GestaltPlace key={group.gestalt.id} group={group} characterId={id} />,
      )}
      <DialogButton dialog={(close) => <OwnPartDialog character={character} onClose={close} />}>
        Roll my part in a gestalt
      </DialogButton>
    </>
  );
}
