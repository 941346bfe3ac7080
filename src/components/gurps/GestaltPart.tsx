import type { ReactElement } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { useList } from '~/store/hooks';
import { DialogButton } from '~/ui/DialogButton';
import { GestaltPlace } from './GestaltPlace';
import { OwnPartDialog } from './OwnPartDialog';

/** The gestalts that the character is in, and their own roll for one that is run elsewhere. */
export function GestaltPart({ character }: { character: GurpsCharacter }): ReactElement | null {
  const gestalts = useList('gestalts').filter(({ members }) =>
    members.some((member) => member.characterId === character.id && member.roll),
  );
  if (character.sheet.powers.length === 0) return null;
  return (
    <>
      {gestalts.map((gestalt) => (
        <GestaltPlace key={gestalt.id} gestalt={gestalt} characterId={character.id} />
      ))}
      <DialogButton dialog={(close) => <OwnPartDialog character={character} onClose={close} />}>
        Roll my part in a gestalt
      </DialogButton>
    </>
  );
}
