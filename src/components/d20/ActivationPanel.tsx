import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { Landing } from '~/components/aim/Landing';
import { Emblem } from '~/components/identity/Emblem';
import { Result } from '~/components/report/Result';
import { chance, percent } from '~/rules/common/dice/odds';
import { plus } from '~/rules/common/words';
import { EXERTION_WARNING } from '~/rules/d20/body/wounds';
import type { ActivationPlan } from '~/rules/d20/psi/activation-plan';
import type { D20Character } from '~/rules/d20/schema';
import { disciplineOf } from '~/rules/d20/sheet/numbers';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import { ActivationOptions } from './ActivationOptions';
import { ActivationPreview, Cost } from './ActivationPreview';
import { Opportunities } from './Opportunities';
import { useActivation } from './useActivation';

function headline(
  { refusal, check, odds, concentration }: ActivationPlan,
  several: boolean,
): {
  figure: string;
  caption: string;
} {
  if (refusal) return { figure: '–', caption: 'cannot be used now' };
  if (!odds)
    return {
      figure: plus('d20', check?.bonus.total ?? 0),
      caption: several ? 'against each target’s own number' : 'give a number to beat to see the odds',
    };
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
  const onActivate = (): Promise<unknown> =>
    activation.finish(() => activation.aim.dispatch({ type: 'activate', ...request, dice: dice.typed }));
  return (
    <ActionPanel
      title={plan.power.name}
      mark={<Emblem name={disciplineOf(character.sheet, plan.power).name} size={22} />}
      {...headline(plan, activation.aim.targets.length > 1)}
      refusal={plan.refusal}
      outcome={
        <>
          <Result characterId={character.id} about={character.play.undecided?.power ?? plan.power.name} />
          {character.play.undecided && activation.aim.targets.length < 2 && (
            <Row compact>
              <span className="muted">Did it work?</span>
              <Button onClick={() => dispatch(character.id, { type: 'decide', worked: true })}>
                It worked
              </Button>
              <Button onClick={() => dispatch(character.id, { type: 'decide', worked: false })}>
                It failed
              </Button>
            </Row>
          )}
          <Landing character={character} cause={plan.power.name} />
          <Opportunities character={character} />
          {!plan.refusal && plan.exerts && <Notice tone="danger">{EXERTION_WARNING}</Notice>}
          {!plan.refusal && plan.passesOut !== 'no' && (
            <Notice tone="danger">
              <b>You will pass out{plan.passesOut === 'ifItWorks' && ' if it works'}:</b> {-plan.toSpare} over
              Threshold.
            </Notice>
          )}
        </>
      }
      footer={
        <ActionForm label="Activate" dice={dice} refused={!!plan.refusal} onAct={onActivate}>
          {plan.check && !plan.check.take && <DiceInput label="Your dice" {...dice.box('main')} />}
        </ActionForm>
      }
    >
      <Cost character={character} plan={plan} />
      <ActivationOptions character={character} activation={activation} />
      <ActivationPreview plan={plan} dice={dice} />
    </ActionPanel>
  );
}
