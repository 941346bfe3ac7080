import { pickBy } from 'es-toolkit';
import { ShieldHalf } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DamageRequest } from '~/rules/common/body/damage';
import { LIMITS } from '~/rules/common/data/limits';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Choice, type Option } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';

export type Armour = Pick<DamageRequest, 'dr' | 'divisor' | 'multiplier'>;

const DIVISORS: Option<number | undefined>[] = [
  [undefined, 'None'],
  ...[0.5, 2, 3, 5, 10].map((n): Option<number> => [n, `(${n})`]),
];

const MULTIPLIERS: Option<number | undefined>[] = [
  [undefined, 'The type’s'],
  ...[0.5, 1, 1.5, 2, 3, 4].map((n): Option<number> => [n, `× ${n}`]),
];

/** DR and a multiplier in place of the usual ones, which is how a hit location is played. */
export function ArmourFields({
  armour,
  onChange,
}: {
  armour: Armour;
  onChange: (armour: Armour) => void;
}): ReactElement {
  const set = (part: Armour): void =>
    onChange(pickBy({ ...armour, ...part }, (value) => value !== undefined));
  return (
    <DialogButton
      label="Change DR or multiplier"
      aria-pressed={Object.keys(armour).length > 0}
      dialog={(close) => (
        <Dialog title="Where it hit" onClose={close} done>
          <Stepper
            label="DR there"
            value={armour.dr ?? null}
            start={0}
            max={LIMITS.amount}
            onChange={(dr: number | null) => set({ dr: dr ?? undefined })}
          />
          <p className="muted small">Leave it empty for the DR on the sheet.</p>
          <Choice
            label="Armour divisor"
            value={armour.divisor}
            options={DIVISORS}
            onChange={(divisor) => set({ divisor })}
          />
          <Choice
            label="Wounding multiplier"
            value={armour.multiplier}
            options={MULTIPLIERS}
            onChange={(multiplier) => set({ multiplier })}
          />
        </Dialog>
      )}
    >
      <ShieldHalf size={18} />
    </DialogButton>
  );
}
