import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { AimedResult } from '~/components/aim/AimedResult';
import { Emblem } from '~/components/identity/Emblem';
import { both, chance, percent } from '~/rules/common/dice/odds';
import { plus } from '~/rules/common/words';
import type { ActivationPlan } from '~/rules/d20/psi/activation-plan';
import type { D20Character } from '~/rules/d20/schema';
import { disciplineOf } from '~/rules/d20/sheet/numbers';
import { SAVE_NAMES } from '~/rules/d20/sheet/words';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import { ActivationOptions } from './ActivationOptions';
import { ActivationPreview, Cost } from './ActivationPreview';
import { Opportunities } from './Opportunities';
import { useActivation } from './useActivation';

function headline(
  { refusal, check, odds, concentration, saveDc, saveOdds, power, switchesOn }: ActivationPlan,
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
  const save = power.save && saveDc && !switchesOn ? SAVE_NAMES[power.save] : null;
  const figure = percent(chance(save && saveOdds ? both(odds, saveOdds) : odds));
  const thenSave = !save ? '' : saveOdds ? `, and they fail their ${save} save` : ', before they save';
  if (!check && concentration) return { figure, caption: `to keep concentration${thenSave}` };
  if (!check && saveOdds && save) return { figure, caption: `that they fail their ${save} save` };
  if (!check && save)
    return { figure: `DC ${saveDc?.total}`, caption: `no roll of yours: they make a ${save} save` };
  if (!check) return { figure, caption: 'no roll needed' };
  const roll = check.needs
    ? `needs ${check.needs} or more on the die`
    : check.take
      ? `taking ${check.take}`
      : check.opponent
        ? 'to beat their roll'
        : 'no face of the die is enough';
  return { figure, caption: `${roll}${concentration ? ', once concentration holds' : ''}${thenSave}` };
}

export function ActivationPanel({
  character,
  powerId,
}: {
  character: D20Character;
  powerId: string;
}): ReactElement | null {
  const activation = useActivation(character, powerId);
  const dice = useTypedDice(`${character.id} ${powerId}`);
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
          <AimedResult
            character={character}
            cause={plan.power.name}
            aim={activation.aim}
            about={character.play.undecided?.power ?? plan.power.name}
          >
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
          </AimedResult>
          <Opportunities character={character} />
          {!plan.refusal && plan.warnings.length > 0 && (
            <Notice tone="danger">{plan.warnings.join(' ')}</Notice>
          )}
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
