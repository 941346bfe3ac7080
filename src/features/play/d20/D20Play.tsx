import type { ReactElement } from 'react';
import { ClockBar } from '~/components/ClockBar';
import { ActivationPanel } from '~/components/d20/ActivationPanel';
import { D20Powers, usePickedPower } from '~/components/d20/D20Powers';
import { loadBands } from '~/components/d20/load-bands';
import { useActivation } from '~/components/d20/useActivation';
import { PlayLayout } from '~/components/PlayLayout';
import type { D20Character } from '~/rules/d20/schema';
import { readings } from '~/rules/d20/status';
import { spanWarning } from '~/rules/d20/warnings';
import { dispatch } from '~/store/dispatch';
import { Bar } from '~/ui/Gauge';
import { D20Forecast } from './D20Forecast';
import { D20Meters } from './D20Meters';

type Props = { character: D20Character };

export function D20Play({ character }: Props): ReactElement {
  const { id, sheet } = character;
  const { shown: power, picked, pick } = usePickedPower(sheet);
  const activation = useActivation(character, power);
  const now = readings(character);
  const ghost = picked && !activation?.plan.refusal ? activation?.plan.cost : undefined;
  const bands = [
    ...loadBands(now),
    { value: ghost?.drain ?? 0, colour: 'drain', ghost: true },
    { value: ghost?.strain ?? 0, colour: 'strain', ghost: true },
  ];
  const scale = { bands, limit: now.threshold };
  const apply = (powerId: string): void => {
    pick(powerId);
    activation?.choose({ apply: true }, powerId);
  };
  return (
    <PlayLayout
      characterId={id}
      meters={<D20Meters scale={scale} />}
      bar={<Bar {...scale} />}
      forecast={<D20Forecast character={character} onApply={apply} />}
      powers={power && <D20Powers character={character} selected={power.id} onSelect={pick} />}
      action={activation && <ActivationPanel character={character} activation={activation} />}
      picked={picked}
      onDismiss={() => pick(null)}
    />
  );
}

export function D20Clock({ character }: Props): ReactElement {
  return (
    <ClockBar
      offers={['meditate']}
      warning={(span) => spanWarning(character, span)}
      onPass={(span) => dispatch(character.id, { type: 'passTime', span })}
    />
  );
}
