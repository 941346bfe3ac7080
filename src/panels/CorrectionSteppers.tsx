import type { ReactElement } from 'react';
import type { CharacterOf, System } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { type Outcome, report } from '~/rules/common/report';
import { act, type Ref, typing } from '~/store/actions';
import { Stepper } from '~/ui/Stepper';

export type Correction<S extends System> = {
  label: string;
  read: (character: CharacterOf<S>) => number;
  adjust: (character: CharacterOf<S>, by: number) => Outcome<CharacterOf<S>>;
  min?: number;
  max?: number;
};

type Props<S extends System> = { character: CharacterOf<S> & Ref<S>; corrections: Correction<S>[] };

/** Numbers of the play state, each set outright by hand. */
export function CorrectionSteppers<S extends System>({ character, corrections }: Props<S>): ReactElement[] {
  return corrections.map(({ label, read, adjust, min, max = LIMITS.amount }, i) => (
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
}
