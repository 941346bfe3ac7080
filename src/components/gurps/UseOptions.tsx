import { type ReactElement, useState } from 'react';
import { Pair } from '~/components/action/ActionPanel';
import { DistanceStepper } from '~/components/action/DistanceStepper';
import { PinnedModifiers } from '~/components/action/Modifiers';
import { Reminders, Situations } from '~/components/action/Situations';
import { defenceOf } from '~/components/aim/AimDialog';
import { AimRow } from '~/components/aim/AimRow';
import { LIMITS } from '~/rules/common/data/limits';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { canSkipRoll } from '~/rules/gurps/psi/use-plan';
import { skillOf, techniquesFor } from '~/rules/gurps/sheet/numbers';
import { dispatch } from '~/store/dispatch';
import { Button, Chip } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { AttemptChips } from './Attempt';
import { EffortPlanner } from './EffortPlanner';
import { JamDialog } from './JamDialog';
import { MoreDialog } from './MoreDialog';
import type { AbilityUse, UseProps } from './useAbilityUse';

const ROLLS: Option<RollName>[] = [
  ['main', 'The skill roll'],
  ['effort', 'The extra effort roll'],
  ['opponent', 'The resistance'],
];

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
  const { inCombat } = character.play;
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
      <Row compact>
        <Chip on={!!request.effort} onClick={() => setDialog('effort')}>
          Extra effort
        </Chip>
        {skill &&
          techniquesFor(character.sheet, skill).map(({ id, name }) => (
            <Chip
              key={id}
              on={id === request.techniqueId}
              onClick={() => choose({ techniqueId: id === request.techniqueId ? null : id })}
            >
              {name}
            </Chip>
          ))}
        {/* A gestalt uses abilities; it does not jam. */}
        {request.baseLevel === undefined && <Button onClick={() => setDialog('jam')}>Jam</Button>}

        <Button onClick={() => setDialog('more')}>More</Button>
        <Chip
          on={inCombat}
          onClick={() => dispatch(character.id, { type: 'setCombat', inCombat: !inCombat })}
        >
          In combat
        </Chip>
        {plan.level && (
          <>
            <Situations
              offered={plan.situational}
              value={request.situations}
              onChange={(situations) => choose({ situations })}
            />
            {canSkipRoll(character, plan.resisted || !!ability.attack) && (
              <Chip on={!!request.trivial} onClick={() => choose({ trivial: !request.trivial })}>
                Trivial
              </Chip>
            )}
            <AttemptChips character={character} rolls={ROLLS} request={request} choose={choose} />
          </>
        )}
        <PinnedModifiers character={character} />
      </Row>
      {dialog === 'effort' && <EffortPlanner {...opened} />}
      {dialog === 'jam' && <JamDialog {...opened} />}
      {dialog === 'more' && <MoreDialog {...opened} />}
    </>
  );
}
