import { PencilLine } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import { LIMITS } from '~/rules/common/data/limits';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { typing } from '~/store/engine/typing';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

function CorrectionDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement | null {
  const character = useStoredCharacter(id);
  if (!isCharacter(character)) return null;
  const rules = rulesOf(character);
  const { Corrections } = screensOf(character);
  const now = rules.conditions(character).map(({ label }) => label);
  return (
    <Dialog title="Correct by hand" onClose={onClose}>
      {rules.corrections(character).map(({ key, label, value, min, max = LIMITS.amount }) => (
        <Stepper
          key={key}
          label={label}
          value={value}
          min={min}
          max={max}
          onChange={(to: number) => dispatch(id, { type: 'correct', key, to }, typing(`${id} ${key}`))}
        />
      ))}
      {now.length > 0 && <Notice tone="danger">{now.join(' · ')}</Notice>}
      <Corrections character={character} />
    </Dialog>
  );
}

/** The table has the last word on every number. */
export const CorrectButton = memo(function CorrectButton({
  id,
  className,
}: {
  id: string;
  className?: string;
}): ReactElement {
  return (
    <DialogButton
      label="Correct by hand"
      look="quiet"
      className={className}
      dialog={(close) => <CorrectionDialog id={id} onClose={close} />}
    >
      <PencilLine size={18} />
    </DialogButton>
  );
});
