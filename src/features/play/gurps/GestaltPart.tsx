import { type ReactElement, useState } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { GestaltPlace } from './GestaltPlace';
import { OwnPartDialog } from './OwnPartDialog';

type Props = { character: GurpsCharacter };

/** Loads the gestalt rules only for a character who has rolled in one. */
export function FormedGestalts({ character: { id } }: Props): ReactElement | false {
  const gestalts = useList('gestalts').filter(({ members }) =>
    members.some((member) => member.characterId === id && member.roll),
  );
  return gestalts.length > 0 && <GestaltPlace gestalts={gestalts} characterId={id} />;
}

export function OwnPart({ character }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Roll my part in a gestalt</Button>
      {open && <OwnPartDialog character={character} onClose={() => setOpen(false)} />}
    </>
  );
}
