import type { ReactElement } from 'react';
import { ActionPanel } from '~/components/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/DiceInput';
import { Result } from '~/components/Result';
import { chance, percent } from '~/rules/common/odds';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import type { UsePlan, UseRequest } from '~/rules/gurps/use-plan';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { AttemptNotice } from './Attempt';
import { CripplingCheck } from './CripplingCheck';
import { UseOptions } from './UseOptions';
import { UsePreview } from './UsePreview';
import { type UseProps, useAbilityUse } from './useAbilityUse';

function caption({ effort, odds, noRoll, level, resisted, resistance }: UsePlan): string {
  if (effort)
    return `effort ${percent(chance(effort.odds))} × use ${percent(chance(odds))}, for level ${effort.reaches}`;
  if (noRoll) return `no roll needed: ${noRoll}`;
  if (resistance) return `to succeed at ${level?.total} and beat their ${resistance.total}`;
  return `needs ${level?.total} or less on 3d6${resisted ? ', before they resist' : ''}`;
}

type Props = UseProps & {
  /** In place of the character's own use, as for a gestalt. Resolves to something once it is saved. */
  onUse?: (request: UseRequest) => Promise<unknown>;
};

export function UsePanel({ character, using, onUse }: Props): ReactElement {
  const { plan, request } = using;
  const dice = useTypedDice();
  const onActivate = async (): Promise<void> => {
    const rolled = { ...request, dice: dice.typed };
    if (!(await (onUse ? onUse(rolled) : dispatch(character.id, { type: 'useAbility', ...rolled })))) return;
    dice.clear();
    using.finish();
  };
  return (
    <ActionPanel
      title={`${plan.ability.name} ${plan.baseLevel}`}
      figure={plan.refusal ? '–' : percent(chance(plan.overall))}
      caption={plan.refusal ? 'cannot be used now' : caption(plan)}
      outcome={
        <>
          {/* The gestalt's page tells of the link-up itself. */}
          <Result characterId={character.id} shows={({ kind }) => !onUse || kind !== 'gestalt'} />
          {character.play.checksDue.length > 0 && <CripplingCheck character={character} />}
          <AttemptNotice plan={plan} />
        </>
      }
      footer={
        <>
          {!plan.noRoll && <DiceInput label="Your dice" {...dice.box('main')} />}
          <Button look="primary" large onClick={onActivate}>
            Activate
          </Button>
        </>
      }
    >
      <UseOptions key={plan.ability.id} character={character} using={using} />
      <UsePreview character={character} using={using} dice={dice} />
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
