import type { ReactElement } from 'react';
import { KeptUp } from '~/panels/gurps/KeptUp';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { Crippled } from './Crippled';
import { FormedGestalts, OwnPart } from './GestaltPart';
import { Outlook } from './Outlook';

export function GurpsForecast({ character }: { character: GurpsCharacter }): ReactElement {
  return (
    <>
      <FormedGestalts character={character} />
      <KeptUp character={character} />
      <Crippled character={character} />
      <Outlook character={character} />
      <OwnPart character={character} />
    </>
  );
}
