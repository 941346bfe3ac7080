import type { ReactElement } from 'react';
import { CostBar, Description, SideRoll } from '~/components/action/ActionPanel';
import { type DiceBoxes, DiceInput } from '~/components/action/DiceInput';
import { Effects } from '~/components/effects/Effects';
import { Explain } from '~/components/report/Explain';
import { Ledger } from '~/components/report/Ledger';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure, listed, plus } from '~/rules/common/words';
import { CHANGE_OPTIONS } from '~/rules/d20/body/change-options';
import { type ActivationPlan, isMaintaining } from '~/rules/d20/psi/activation-plan';
import type { D20Character } from '~/rules/d20/schema';
import { SAVE_NAMES } from '~/rules/d20/sheet/words';
import { tint } from '~/ui/classes';
import { loadScale } from './load-scale';

export function Cost({
  character,
  plan,
}: {
  character: D20Character;
  plan: ActivationPlan;
}): ReactElement | null {
  const { cost, toSpare, applying } = plan;
  if (plan.refusal && isMaintaining(character, plan.power)) return null;
  if (applying) return <p className="muted small">It is already on, so using it costs nothing.</p>;
  return (
    <>
      <p className="muted small">
        Costs {cost.drain > 0 && <b style={tint('drain')}>{cost.drain} Drain</b>}
        {cost.drain > 0 && cost.strain > 0 && ' and '}
        {cost.strain > 0 && <b style={tint('strain')}>{cost.strain} Strain</b>}
        {cost.drain + cost.strain === 0 && 'nothing'}
        {toSpare >= 0 && `, leaving ${toSpare} to spare`}.
      </p>
      <CostBar {...loadScale(character, plan)} />
    </>
  );
}

function provocation({ provokes, threatened, attackers }: ActivationPlan): string {
  if (!provokes) return 'Provokes no attack.';
  if (!threatened) return 'Provokes an attack from any threatening foe but the target.';
  return attackers.length > 0
    ? `Provokes an attack of opportunity from ${listed(attackers)}.`
    : 'No attack of opportunity: only the target threatens.';
}

/** Everything that the plan knows before the dice fall. */
export function ActivationPreview({ plan, dice }: { plan: ActivationPlan; dice: DiceBoxes }): ReactElement {
  const { power, check, concentration, saveDc, saveOdds, effect } = plan;
  return (
    <>
      {check && (
        <Ledger
          parts={check.bonus.parts}
          total={[
            'Roll',
            plus(`${check.take ?? 'd20'}`, check.bonus.total) +
              (check.dc ? ` against ${figure(check.dc.total)}` : ''),
          ]}
        />
      )}
      {saveDc && power.save && (
        <SideRoll>
          <Explain title="Save DC" sum={saveDc} base topic="save-dc">
            {SAVE_NAMES[power.save]} save <b>DC {figure(saveDc.total)}</b>
          </Explain>
          {saveOdds && <span className="muted"> · they fail {percent(chance(saveOdds))}</span>}
        </SideRoll>
      )}
      {concentration && (
        <SideRoll
          box={<DiceInput label="Concentration dice" placeholder="Your d20" {...dice.box('concentration')} />}
        >
          <Explain title="Concentration DC" sum={concentration.dc} base topic="concentration">
            Concentration {plus('d20', concentration.bonus.total)} against {concentration.dc.total}:{' '}
            <b>{percent(chance(concentration.odds))}</b>
          </Explain>
        </SideRoll>
      )}
      {check?.opponent && (
        <SideRoll box={<DiceInput label="Their dice" placeholder="Their d20" {...dice.box('opponent')} />}>
          They roll <b>{plus('d20', check.opponent.total)}</b>
        </SideRoll>
      )}
      {effect && (
        <SideRoll
          box={
            <DiceInput
              label="Effect dice"
              placeholder={`Your ${diceName(effect.dice)}`}
              {...dice.box('effect')}
            />
          }
        >
          <b>
            {effect.bonus.total ? plus(diceName(effect.dice), effect.bonus.total) : diceName(effect.dice)}
          </b>{' '}
          {effect.label}
        </SideRoll>
      )}
      <Effects onUser={plan.onUser} onTarget={plan.onTarget} options={CHANGE_OPTIONS} />
      <p className="muted small">{provocation(plan)}</p>
      <Description text={power.description} />
    </>
  );
}
