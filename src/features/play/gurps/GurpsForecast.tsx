import type { ReactElement } from 'react';
import { KeptUp } from '~/panels/gurps/KeptUp';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { deferred } from '~/ui/deferred';
import { FormedGestalts, OwnPart } from './GestaltPart';
import { Outlook } from './Outlook';

const Crippled = deferred(async () => (await import('./Crippled')).Crippled);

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
