import type { ReactElement } from 'react';
import { Held } from '~/panels/Held';
import { duration } from '~/rules/common/time';
import { release } from '~/rules/gurps/adjust';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { upkeepWords } from '~/rules/gurps/words';
import { act } from '~/store/actions';
import { Crippled } from './Crippled';
import { FormedGestalts, OwnPart } from './GestaltPart';
import { Outlook } from './Outlook';

export function GurpsForecast({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet, play } = character;
  return (
    <>
      <FormedGestalts character={character} />
      {play.kept.map(({ abilityId, level, subject, since, dueIn }) => {
        const { name, upkeep } = abilityById(sheet, abilityId);
        const detail = [
          subject,
          `Level ${level}`,
          play.clock > since && `up ${duration(play.clock - since, 'short')}`,
          upkeep && `${upkeepWords(upkeep)}, next in ${duration(dueIn, 'short')}`,
        ];
        return (
          <Held
            key={abilityId}
            name={name}
            detail={detail.filter(Boolean).join(' · ')}
            onRelease={() => act(character, (c) => release(c, abilityId))}
          />
        );
      })}
      <Crippled character={character} />
      <Outlook character={character} />
      <OwnPart character={character} />
    </>
  );
}
