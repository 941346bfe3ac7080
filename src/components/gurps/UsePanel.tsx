import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { AimedResult } from '~/components/aim/AimedResult';
import { Emblem } from '~/components/identity/Emblem';
import { chance, percent } from '~/rules/common/dice/odds';
import type { UsePlan, UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { Notice } from '~/ui/Layout';
import { AttemptNotice } from './Attempt';
import { Cost } from './Cost';
import { CripplingCheck } from './CripplingCheck';
import { UseOptions } from './UseOptions';
import { EffortRoll, UsePreview } from './UsePreview';
import { type UseProps, useAbilityUse } from './useAbilityUse';

function caption({ effort, odds, noRoll, level, resisted, resistance, defended }: UsePlan): string {
  if (effort)
    return `effort ${percent(chance(effort.odds))} × use ${percent(chance(odds))}, for level ${effort.reaches}`;
  if (noRoll) return `no roll needed: ${noRoll}${defended ? '; they may dodge' : ''}`;
  if (resistance) return `to succeed at ${level?.total} and beat their ${resistance.total}`;
  return `needs ${level?.total} or less on 3d6${resisted ? ', before they resist' : defended ? ', before they defend' : ''}`;
}

type Props = UseProps & {
  /** In place of the character's own use, as for a gestalt. Resolves to something once it is saved. */
  onUse?: (request: UseRequest) => Promise<unknown>;
};

export function UsePanel({ character, using, onUse }: Props): ReactElement {
  const { plan, request } = using;
  const dice = useTypedDice(`${character.id} ${plan.ability.id}`);
  const rolled = { ...request, dice: dice.typed };
  const onActivate = (): Promise<unknown> =>
    using.finish(() => (onUse ? onUse(rolled) : using.aim.dispatch({ type: 'useAbility', ...rolled })));
  const power = character.sheet.powers.find(({ id }) => id === plan.ability.powerId);
  return (
    <ActionPanel
      title={`${plan.ability.name} ${plan.baseLevel}`}
      mark={power && <Emblem name={power.name} size={22} />}
      figure={
        plan.refusal
          ? '–'
          : plan.noRoll && plan.defended && !plan.effort
            ? 'No roll'
            : percent(chance(plan.overall))
      }
      caption={plan.refusal ? 'cannot be used now' : caption(plan)}
      refusal={plan.refusal}
      outcome={
        <>
          {/* The gestalt's page tells of the link-up itself. */}
          <AimedResult
            character={character}
            cause={plan.ability.name}
            aim={using.aim}
            shows={({ kind }) => !onUse || kind !== 'gestalt'}
          />
          {!plan.refusal && plan.warnings.length > 0 && (
            <Notice tone="danger">{plan.warnings.join(' ')}</Notice>
          )}
          {!plan.refusal && <AttemptNotice plan={plan} />}
        </>
      }
      footer={
        <ActionForm label="Activate" dice={dice} refused={!!plan.refusal} onAct={onActivate}>
          {!plan.noRoll && <DiceInput label="Your dice" {...dice.box('main')} />}
        </ActionForm>
      }
    >
      {character.play.checksDue.length > 0 && <CripplingCheck character={character} />}
      <Cost character={character} qp={plan.qp} payment={plan.payment} />
      <EffortRoll using={using} dice={dice} />
      <UseOptions key={plan.ability.id} character={character} using={using} />
      <UsePreview using={using} dice={dice} />
    </ActionPanel>
  );
}

/** A character's own use of an ability. */
export function AbilityPanel({
  character,
  powerId,
}: {
  character: GurpsCharacter;
  powerId: string;
}): ReactElement | undefined {
  const using = useAbilityUse(character, abilityById(character.sheet, powerId));
  return using && <UsePanel character={character} using={using} />;
}
