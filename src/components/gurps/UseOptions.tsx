import { type ReactElement, useState } from 'react';
import { Pair } from '~/components/action/ActionPanel';
import { DistanceStepper } from '~/components/action/DistanceStepper';
import { pinnerOf } from '~/components/action/Modifiers';
import { Reminders } from '~/components/action/Situations';
import { defenceOf } from '~/components/aim/AimDialog';
import { AimRow } from '~/components/aim/AimRow';
import { LIMITS } from '~/rules/common/data/limits';
import { canSkipRoll } from '~/rules/gurps/psi/use-plan';
import { skillOf, techniquesFor } from '~/rules/gurps/sheet/numbers';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { EffortPlanner } from './EffortPlanner';
import { JamDialog } from './JamDialog';
import { MoreDialog } from './MoreDialog';
import { UseChips } from './UseChips';
import type { AbilityUse, UseProps } from './useAbilityUse';

function targetsNumber({
  aim: { only },
  plan: { ability },
  request,
  resistsBySheet,
}: AbilityUse): string | null {
  if (only && resistsBySheet) return `${ability.resistedBy} ${request.resistance}`;
  return only && (ability.damage || ability.attack) ? defenceOf(only) : null;
}

/** The choices that an ability usually needs. The rarer ones are a tap away. */
export function UseOptions({ character, using }: UseProps): ReactElement {
  const { plan, request, choose, aim } = using;
  const { ability } = plan;
  const skill = skillOf(character.sheet, ability);
  const [dialog, setDialog] = useState<'effort' | 'jam' | 'more' | null>(null);
  const opened = { character, using, onClose: () => setDialog(null) };
  const hasRange =
    !ability.alwaysOn &&
    (ability.range !== 'unlimited' || ability.rangeCosts.length > 0 || !!ability.takesDistance);
  const asksResistance = !!plan.level && plan.resisted && !using.resistsBySheet;
  const layout = hasRange && asksResistance ? 'stacked' : 'inline';
  return (
    <>
      {(!ability.alwaysOn || aim.subject) && (
        <AimRow self={character} aim={aim} against={targetsNumber(using)} />
      )}
      <Pair>
        {hasRange && <DistanceStepper unit="yd" layout={layout} request={request} choose={choose} />}
        {asksResistance && (
          <Stepper
            layout={layout}
            label={`Their ${ability.resistedBy || 'resistance'}`}
            value={request.resistance ?? null}
            start={10}
            max={LIMITS.score}
            onChange={(resistance) => choose({ resistance })}
          />
        )}
      </Pair>
      {asksResistance && aim.only && !plan.resistance && (
        <Notice tone="info">Their sheet has no “{ability.resistedBy}”. Type what they resist with.</Notice>
      )}
      <Reminders lines={plan.reminders} />
      <UseChips
        character={pinnerOf(character)}
        techniques={skill ? techniquesFor(character.sheet, skill) : []}
        inCombat={character.play.inCombat}
        isRolled={!!plan.level}
        mayBeTrivial={canSkipRoll(character, plan.resisted || !!ability.attack)}
        situational={plan.situational}
        request={request}
        choose={choose}
        onOpen={setDialog}
      />
      {dialog === 'effort' && <EffortPlanner {...opened} />}
      {dialog === 'jam' && <JamDialog {...opened} />}
      {dialog === 'more' && <MoreDialog {...opened} />}
    </>
  );
}
