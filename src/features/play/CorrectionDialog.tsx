import type { ReactElement, ReactNode } from 'react';
import type { Character } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { rulesOf } from '~/rules/systems';
import { typing } from '~/store/actions';
import { dispatch } from '~/store/dispatch';
import { Dialog } from '~/ui/Dialog';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

type Props = {
  character: Character;
  onClose: () => void;
  /** Controls for the system's conditions. */
  children: ReactNode;
};

/** The table has the last word on every number. */
export function CorrectionDialog({ character, onClose, children }: Props): ReactElement {
  const now = rulesOf(character).conditions(character);
  const steppers = rulesOf(character)
    .corrections(character)
    .map(({ key, label, value, min, max = LIMITS.amount }) => (
      <Stepper
        key={key}
        label={label}
        value={value}
        min={min}
        max={max}
        onChange={(to: number) =>
          dispatch(character.id, { type: 'correct', key, to }, typing(`${character.id} ${key}`))
        }
      />
    ));
  return (
    <Dialog title="Correct by hand" onClose={onClose}>
      {steppers}
      {now.length > 0 && <Notice tone="danger">{now.join(' · ')}</Notice>}
      {children}
    </Dialog>
  );
}
