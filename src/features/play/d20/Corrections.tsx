import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/limits';
import { type Outcome, report } from '~/rules/common/report';
import {
  adjustMaintainedStrain,
  adjustMinutesToday,
  adjustMissedDays,
  adjustPool,
  passOut,
} from '~/rules/d20/adjust';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { conditions, heldName, readings } from '~/rules/d20/status';
import { act, typing } from '~/store/actions';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

type Correction = {
  label: string;
  read: (character: D20Character) => number;
  adjust: (character: D20Character, by: number) => Outcome<D20Character>;
  min?: number;
  max?: number;
};

const pool = (label: string, quantity: 'drain' | 'hp' | 'subdual'): Correction => ({
  label,
  read: (c) => readings(c)[quantity],
  adjust: (c, by) => adjustPool(c, quantity, by),
});

function correctionsFor(character: D20Character): Correction[] {
  const { hitPoints } = character.sheet;
  return [
    { ...pool('Hit points', 'hp'), min: hitPoints - LIMITS.amount, max: hitPoints },
    pool('Subdual damage', 'subdual'),
    pool('Current Drain', 'drain'),
    ...character.play.maintained.map(
      (held): Correction => ({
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

/** The table has the last word on every number. */
export function Corrections({
  character,
  onClose,
}: {
  character: D20Character;
  onClose: () => void;
}): ReactElement {
  const now = conditions(character);
  return (
    <Dialog title="Correct by hand" onClose={onClose}>
      {correctionsFor(character).map(({ label, read, adjust, min, max = LIMITS.amount }, i) => (
        <Stepper
          // biome-ignore lint/suspicious/noArrayIndexKey: a power held twice has two rows of one name.
          key={`${label} ${i}`}
          label={label}
          value={read(character)}
          min={min}
          max={max}
          onChange={(to: number) =>
            act(
              character,
              (c) =>
                to === read(c)
                  ? { character: c, report: report('pool', `${label} unchanged`) }
                  : adjust(c, to - read(c)),
              typing(`${character.id} ${label} ${i}`),
            )
          }
        />
      ))}
      {now.length > 0 && <Notice tone="danger">{now.join(' · ')}</Notice>}
      {!character.play.passedOut && (
        <Button look="danger" onClick={() => act(character, passOut)}>
          Pass out now
        </Button>
      )}
    </Dialog>
  );
}
