import type { ReactElement } from 'react';
import { KeptUp } from '~/components/gurps/KeptUp';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { Crippled } from './Crippled';
import { FormedGestalts, OwnPart } from './GestaltPart';
import { Outlook } from './Outlook';

export function GurpsForecast({ character }: { character: GurpsCharacter }): ReactElement {
  return (
    <>
      <FormedGestalts character={character} />
      <KeptUp character={character} />
      {character.play.crippled.length > 0 && <Crippled character={character} />}
      <Outlook character={character} />
      <OwnPart character={character} />
    </>
  );
}
