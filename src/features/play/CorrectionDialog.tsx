import type { ReactElement, ReactNode } from 'react';
import type { CharacterOf, System } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { type Outcome, report } from '~/rules/common/report';
import { conditions } from '~/rules/systems';
import { act, type Ref, typing } from '~/store/actions';
import { Dialog } from '~/ui/Dialog';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

export type Correction<S extends System> = {
  label: string;
  read: (character: CharacterOf<S>) => number;
  adjust: (character: CharacterOf<S>, by: number) => Outcome<CharacterOf<S>>;
  min?: number;
  max?: number;
};

type Props<S extends System> = {
  character: CharacterOf<S> & Ref<S>;
  corrections: Correction<S>[];
  onClose: () => void;
  /** Controls for the system's conditions. */
  children: ReactNode;
};

/** The table has the last word on every number. */
export function CorrectionDialog<S extends System>({
  character,
  corrections,
  onClose,
  children,
}: Props<S>): ReactElement {
  const now = conditions(character);
  const steppers = corrections.map(({ label, read, adjust, min, max = LIMITS.amount }, i) => (
    <Stepper
      // biome-ignore lint/suspicious/noArrayIndexKey: a power held twice has two rows of one name.
      key={`${label} ${i}`}
      label={label}
      value={read(character)}
      min={min}
      max={max}
      onChange={(to: number) =>
        act<S>(
          character,
          (c) =>
            to === read(c)
              ? { character: c, report: report('pool', `${label} unchanged`) }
              : adjust(c, to - read(c)),
          typing(`${character.id} ${label} ${i}`),
        )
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
