import type { ReactElement } from 'react';
import { ActivationPanel } from '~/components/d20/ActivationPanel';
import { D20Powers, usePickedPower } from '~/components/d20/D20Powers';
import { MaintainedPowers } from '~/components/d20/MaintainedPowers';
import { useActivation } from '~/components/d20/useActivation';
import { Waking } from '~/components/d20/Waking';
import type { D20Character } from '~/rules/d20/schema';
import { SeatLayout } from './SeatLayout';

const POOLS = ['drain', 'strain', 'hp', 'subdual'] as const;

export function D20Seat({ character }: { character: D20Character }): ReactElement {
  const { sheet, play } = character;
  const { shown: power, picked, pick } = usePickedPower(sheet);
  const activation = useActivation(character, power);
  return (
    <SeatLayout
      character={character}
      pools={POOLS}
      action={activation && <ActivationPanel character={character} activation={activation} />}
      picked={picked}
      onBack={() => pick(null)}
    >
      {play.passedOut && <Waking character={character} />}
      <MaintainedPowers character={character} />
      <D20Powers character={character} selected={power?.id} onSelect={pick} />
    </SeatLayout>
  );
}
