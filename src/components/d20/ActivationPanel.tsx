import type { ReactElement } from 'react';
import { ActionPanel } from '~/components/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/DiceInput';
import { Result } from '~/components/Result';
import { chance, percent } from '~/rules/common/odds';
import { plus } from '~/rules/common/words';
import type { ActivationPlan } from '~/rules/d20/plan';
import type { D20Character } from '~/rules/d20/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import { ActivationOptions } from './ActivationOptions';
import { ActivationPreview } from './ActivationPreview';
import { useActivation } from './useActivation';

function headline({ refusal, check, odds, concentration }: ActivationPlan): {
  figure: string;
  caption: string;
} {
  if (refusal) return { figure: '–', caption: 'cannot be used now' };
  if (!odds)
    return { figure: plus('d20', check?.bonus.total ?? 0), caption: 'give a number to beat to see the odds' };
  const figure = percent(chance(odds));
  if (!check) return { figure, caption: concentration ? 'to keep concentration' : 'no roll needed' };
  const roll = check.needs
    ? `needs ${check.needs} or more on the die`
    : check.take
      ? `taking ${check.take}`
      : check.opponent
        ? 'to beat their roll'
        : 'no face of the die is enough';
  return { figure, caption: concentration ? `${roll}, once concentration holds` : roll };
}

export function ActivationPanel({
  character,
  powerId,
}: {
  character: D20Character;
  powerId: string;
}): ReactElement | null {
  const activation = useActivation(character, powerId);
  const dice = useTypedDice();
  if (!activation) return null;
  const { plan, request } = activation;
  const onActivate = async (): Promise<void> => {
    if (!(await dispatch(character.id, { type: 'activate', ...request, dice: dice.typed }))) return;
    dice.clear();
    activation.finish();
  };
  return (
    <ActionPanel
      title={plan.power.name}
      {...headline(plan)}
      outcome={
        <>
          <Result characterId={character.id} />
          {character.play.undecided && (
            <Row>
              <span className="muted">Did it work?</span>
              <Button onClick={() => dispatch(character.id, { type: 'decide', worked: true })}>
                It worked
              </Button>
              <Button onClick={() => dispatch(character.id, { type: 'decide', worked: false })}>
                It failed
              </Button>
            </Row>
          )}
          {plan.refusal && <Notice tone="info">{plan.refusal}</Notice>}
          {!plan.refusal && plan.passesOut !== 'no' && (
            <Notice tone="danger">
              <b>You will pass out{plan.passesOut === 'ifItWorks' && ' if it works'}:</b> {-plan.toSpare} over
              Threshold.
            </Notice>
          )}
        </>
      }
      footer={
        <>
          {plan.check && !plan.check.take && <DiceInput label="Your dice" {...dice.box('main')} />}
          <Button look="primary" large onClick={onActivate}>
            Activate{plan.applying && <small> apply</small>}
          </Button>
        </>
      }
    >
      <ActivationOptions character={character} activation={activation} />
      <ActivationPreview plan={plan} dice={dice} />
    </ActionPanel>
  );
}
