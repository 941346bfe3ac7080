import { type ReactElement, useState } from 'react';
import { ActivationPanel } from '~/panels/d20/ActivationPanel';
import { D20Powers, powersByDiscipline } from '~/panels/d20/D20Powers';
import { useActivation } from '~/panels/d20/useActivation';
import { Waking } from '~/panels/d20/Waking';
import { Held } from '~/panels/Held';
import { release } from '~/rules/d20/release';
import type { D20Character } from '~/rules/d20/schema';
import { heldName } from '~/rules/d20/status';
import { act } from '~/store/actions';
import { SeatLayout } from './SeatLayout';

const POOLS = ['drain', 'strain', 'hp', 'subdual'] as const;

export function D20Seat({ character }: { character: D20Character }): ReactElement {
  const { sheet, play } = character;
  const [pickedId, pick] = useState<string | null>(null);
  const picked = sheet.powers.find(({ id }) => id === pickedId);
  const power = picked ?? powersByDiscipline(sheet)[0]?.powers[0];
  const activation = useActivation(character, power);
  return (
    <SeatLayout
      character={character}
      pools={POOLS}
      action={activation && <ActivationPanel character={character} activation={activation} />}
      picked={!!picked}
      onBack={() => pick(null)}
    >
      {play.passedOut && <Waking character={character} />}
      {play.maintained.map((held) => (
        <Held
          key={held.id}
          name={heldName(character, held)}
          detail={[held.subject, `Strain ${held.strain}`].filter(Boolean).join(' · ')}
          onRelease={() => act(character, (c) => release(c, held.id))}
        />
      ))}
      <D20Powers character={character} selected={power?.id} onSelect={pick} />
    </SeatLayout>
  );
}
