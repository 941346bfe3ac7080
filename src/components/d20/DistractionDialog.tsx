import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { chance, percent } from '~/rules/common/dice/odds';
import { DISTRACTIONS, type DistractionKind } from '~/rules/d20/psi/concentration';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import type { Activation } from './useActivation';

const KINDS: Option<DistractionKind | null>[] = [
  [null, 'Nothing'],
  ...Object.entries(DISTRACTIONS).map(
    ([kind, { label }]): Option<DistractionKind> => [kind as DistractionKind, label],
  ),
];

export function DistractionDialog({
  activation,
  onClose,
}: {
  activation: Activation;
  onClose: () => void;
}): ReactElement {
  const { request, plan, choose } = activation;
  const { distraction } = request;
  const asks = distraction && DISTRACTIONS[distraction.kind].asks;
  return (
    <Dialog title="What is distracting?" onClose={onClose} done>
      <Choice
        label="Distraction"
        hideLabel
        value={distraction?.kind ?? null}
        options={KINDS}
        onChange={(kind) => choose({ distraction: kind && { ...distraction, kind } })}
      />
      {asks && (
        <Stepper
          label={asks}
          value={distraction.amount ?? 0}
          max={LIMITS.score}
          onChange={(amount: number) => choose({ distraction: { ...distraction, amount } })}
        />
      )}
      {plan.concentration && (
        <p>
          Concentration against DC {plan.concentration.dc.total} holds{' '}
          <b>{percent(chance(plan.concentration.odds))}</b> of the time.
        </p>
      )}
    </Dialog>
  );
}
