import type { ReactElement, ReactNode } from 'react';
import { Description, SideRoll } from '~/components/action/ActionPanel';
import { type DiceBoxes, DiceInput } from '~/components/action/DiceInput';
import { Effects } from '~/components/effects/Effects';
import { Explain } from '~/components/report/Explain';
import { Ledger } from '~/components/report/Ledger';
import { type Effect, effectAt, type PowerEffect } from '~/rules/common/effects/effects';
import { figure } from '~/rules/common/words';
import { CHANGE_OPTIONS } from '~/rules/gurps/body/change-options';
import { METHOD_NAMES } from '~/rules/gurps/psi/extra-effort';
import { upkeepWords } from '~/rules/gurps/psi/words';
import { Chip } from '~/ui/Button';
import { Row } from '~/ui/Layout';
import styles from './Use.module.css';
import type { AbilityUse } from './useAbilityUse';

/** The extra effort that was chosen, with its real dice and what follows a failure. */
export function EffortRoll({ using, dice }: { using: AbilityUse; dice: DiceBoxes }): ReactNode {
  const { plan, request, choose } = using;
  const { effort } = plan;
  return (
    effort &&
    request.effort && (
      <>
        <SideRoll box={<DiceInput label="Effort dice" placeholder="Your 3d6" {...dice.box('effort')} />}>
          <Explain title="Extra effort roll" sum={effort.level} base topic="extra-effort">
            {METHOD_NAMES[request.effort.method]} −{request.effort.penalty} ×{request.effort.multiplier}:{' '}
            <b>level {effort.reaches}</b> on {figure(effort.level.total)} or less
          </Explain>
        </SideRoll>
        <Row compact>
          <span className="muted small">If the effort fails</span>
          {[false, true].map((stop) => (
            <Chip
              key={`${stop}`}
              on={stop === !!request.stopIfEffortFails}
              onClick={() => choose({ stopIfEffortFails: stop })}
            >
              {stop ? 'Stop' : `Go on at level ${plan.baseLevel}`}
            </Chip>
          ))}
        </Row>
      </>
    )
  );
}

/** Everything that the plan knows before the dice fall. */
export function UsePreview({ using, dice }: { using: AbilityUse; dice: DiceBoxes }): ReactElement {
  const { plan } = using;
  const { ability, technique, level, effort, resistance } = plan;
  const at = (effect?: PowerEffect): Effect | undefined =>
    effect && effectAt(effect, effort?.reaches ?? plan.baseLevel, ability.name);
  return (
    <>
      {level && (
        <Ledger
          parts={level.parts}
          base
          total={[
            plan.noRoll ? 'Skill' : 'Roll against',
            <Explain
              key="level"
              title={technique?.name ?? 'Skill level'}
              sum={level}
              base
              topic={technique ? 'techniques' : 'skill-level'}
              className={styles.level}
            />,
          ]}
        />
      )}
      {level && resistance && (
        <SideRoll box={<DiceInput label="Their dice" placeholder="Their 3d6" {...dice.box('opponent')} />}>
          <Explain title="Resistance" sum={resistance} base topic="resisted-uses">
            They resist at <b>{figure(resistance.total)}</b>
          </Explain>
        </SideRoll>
      )}
      {plan.damage && (
        <SideRoll box={<DiceInput label="Damage dice" placeholder="Dice total" {...dice.box('damage')} />}>
          Damage <b>{plan.damage}</b>
        </SideRoll>
      )}
      <Effects onUser={at(ability.onUser)} onTarget={at(ability.onTarget)} options={CHANGE_OPTIONS} />
      {plan.keepUp && (
        <p className="muted small">
          If it works, it is kept up{ability.upkeep && ` for ${upkeepWords(ability.upkeep)}`}.
        </p>
      )}
      <Description text={technique?.description || ability.description} />
    </>
  );
}
