import { type ReactElement, useState } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { GestaltPlace } from './GestaltPlace';
import { OwnPartDialog } from './OwnPartDialog';

/** The gestalts that the character is in, and their own roll for one that is run elsewhere. */
export function GestaltPart({ character }: { character: GurpsCharacter }): ReactElement | null {
  const [open, setOpen] = useState(false);
  const gestalts = useList('gestalts').filter(({ members }) =>
    members.some((member) => member.characterId === character.id && member.roll),
  );
  if (character.sheet.powers.length === 0) return null;
  return (
    <>
      <GestaltPlace gestalts={gestalts} characterId={character.id} />
      <Button onClick={() => setOpen(true)}>Roll my part in a gestalt</Button>
      {open && <OwnPartDialog character={character} onClose={() => setOpen(false)} />}
    </>
  );
}
