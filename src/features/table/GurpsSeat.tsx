import { type ReactElement, useState } from 'react';
import { abilitiesByPower, GurpsAbilities } from '~/panels/gurps/GurpsAbilities';
import { UsePanel } from '~/panels/gurps/UsePanel';
import { useAbilityUse } from '~/panels/gurps/useAbilityUse';
import { Held } from '~/panels/Held';
import { release } from '~/rules/gurps/adjust';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { POOLS } from '~/rules/gurps/status';
import { act } from '~/store/actions';
import { SeatLayout } from './SeatLayout';

export function GurpsSeat({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet, play } = character;
  const [pickedId, pick] = useState<string | null>(null);
  const picked = sheet.abilities.find(({ id }) => id === pickedId);
  const ability = picked ?? abilitiesByPower(sheet)[0]?.abilities[0];
  const using = useAbilityUse(character, ability);
  return (
    <SeatLayout
      character={character}
      pools={POOLS}
      action={using && <UsePanel character={character} using={using} />}
      picked={!!picked}
      onBack={() => pick(null)}
    >
      {play.kept.map(({ abilityId, subject, level }) => (
        <Held
          key={abilityId}
          name={abilityById(sheet, abilityId).name}
          detail={[subject, `Level ${level}`].filter(Boolean).join(' · ')}
          onRelease={() => act(character, (c) => release(c, abilityId))}
        />
      ))}
      <GurpsAbilities character={character} selected={ability?.id} onSelect={pick} />
    </SeatLayout>
  );
}
