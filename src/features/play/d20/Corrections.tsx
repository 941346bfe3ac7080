import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/limits';
import {
  adjustMaintainedStrain,
  adjustMinutesToday,
  adjustMissedDays,
  adjustPool,
  passOut,
} from '~/rules/d20/adjust';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { heldName, readings } from '~/rules/d20/status';
import { act } from '~/store/actions';
import { Button } from '~/ui/Button';
import { type Correction, CorrectionDialog } from '../CorrectionDialog';

type D20Correction = Correction<'d20'>;

const pool = (label: string, quantity: 'drain' | 'hp' | 'subdual'): D20Correction => ({
  label,
  read: (c) => readings(c)[quantity],
  adjust: (c, by) => adjustPool(c, quantity, by),
});

function correctionsFor(character: D20Character): D20Correction[] {
  const { hitPoints } = character.sheet;
  return [
    { ...pool('Hit points', 'hp'), min: hitPoints - LIMITS.amount, max: hitPoints },
    pool('Subdual damage', 'subdual'),
    pool('Current Drain', 'drain'),
    ...character.play.maintained.map(
      (held): D20Correction => ({
        label: `${heldName(character, held)} Strain`,
        read: (c) => c.play.maintained.find(({ id }) => id === held.id)?.strain ?? 0,
        adjust: (c, by) => adjustMaintainedStrain(c, held.id, by),
      }),
    ),
    { label: 'Missed days', read: (c) => c.play.missedDays, adjust: adjustMissedDays },
    {
      label: 'Minutes meditated today',
      read: (c) => c.play.meditation.today,
      adjust: adjustMinutesToday,
      max: DAILY_MINUTES,
    },
  ];
}

export function Corrections({
  character,
  onClose,
}: {
  character: D20Character;
  onClose: () => void;
}): ReactElement {
  return (
    <CorrectionDialog character={character} corrections={correctionsFor(character)} onClose={onClose}>
      {!character.play.passedOut && (
        <Button look="danger" onClick={() => act(character, passOut)}>
          Pass out now
        </Button>
      )}
    </CorrectionDialog>
  );
}
