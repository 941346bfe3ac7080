import type { ReactElement } from 'react';
import { GurpsAbilities, usePickedAbility } from '~/components/gurps/GurpsAbilities';
import { KeptUp } from '~/components/gurps/KeptUp';
import { UsePanel } from '~/components/gurps/UsePanel';
import { useAbilityUse } from '~/components/gurps/useAbilityUse';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { POOLS } from '~/rules/gurps/status';
import { SeatLayout } from './SeatLayout';

export function GurpsSeat({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet } = character;
  const { shown: ability, picked, pick } = usePickedAbility(sheet);
  const using = useAbilityUse(character, ability);
  return (
    <SeatLayout
      character={character}
      pools={POOLS}
      action={using && <UsePanel character={character} using={using} />}
      picked={picked}
      onBack={() => pick(null)}
    >
      <KeptUp character={character} />
      <GurpsAbilities character={character} selected={ability?.id} onSelect={pick} />
    </SeatLayout>
  );
}
