import type { ReactElement } from 'react';
import { Description, SideRoll } from '~/components/ActionPanel';
import { type DiceBoxes, DiceInput } from '~/components/DiceInput';
import { Explain } from '~/components/Explain';
import { Ledger } from '~/components/Ledger';
import { diceName } from '~/rules/common/dice';
import { chance, percent } from '~/rules/common/odds';
import { figure, listed, plus } from '~/rules/common/words';
import type { ActivationPlan } from '~/rules/d20/plan';
import { SAVE_NAMES } from '~/rules/d20/words';
import { tint } from '~/ui/classes';

function Cost({ plan }: { plan: ActivationPlan }): ReactElement {
  const { cost, toSpare, applying, provokes, attackers, threatened } = plan;
  const attacks = !provokes
    ? 'Provokes no attack.'
    : !threatened
      ? 'Provokes an attack from any threatening foe but the target.'
      : attackers.length > 0
        ? `Provokes an attack of opportunity from ${listed(attackers)}.`
        : 'No attack of opportunity: only the target threatens.';
  return (
    <p className="muted small">
      {applying ? (
        'Applying it costs nothing.'
      ) : (
        <>
          Costs <b style={tint('drain')}>{cost.drain} Drain</b>
          {cost.strain > 0 && (
            <>
              {' '}
              and <b style={tint('strain')}>{cost.strain} Strain</b>
            </>
          )}
          {toSpare >= 0 && `, leaving ${toSpare} to spare`}.
        </>
      )}{' '}
      {attacks}
    </p>
  );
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
            check.dc ? `Roll against ${figure(check.dc.total)}` : 'Roll',
            plus(`${check.take ?? 'd20'}`, check.bonus.total),
          ]}
        />
      )}
      <Cost plan={plan} />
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
          box={<DiceInput label="Concentration dice" placeholder="Real d20" {...dice.box('concentration')} />}
        >
          <Explain title="Concentration DC" sum={concentration.dc} base topic="concentration">
            Concentration {plus('d20', concentration.bonus.total)} against {concentration.dc.total}:{' '}
            <b>{percent(chance(concentration.odds))}</b>
          </Explain>
        </SideRoll>
      )}
      {check?.opponent && (
        <SideRoll box={<DiceInput label="Their dice" placeholder="Real d20" {...dice.box('opponent')} />}>
          They roll <b>{plus('d20', check.opponent.total)}</b>
        </SideRoll>
      )}
      {effect && (
        <SideRoll
          box={
            <DiceInput
              label="Effect dice"
              placeholder={`Real ${diceName(effect.dice)}`}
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
      <Description text={power.description} />
    </>
  );
}
