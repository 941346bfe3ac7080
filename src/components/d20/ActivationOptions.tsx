import { type ReactElement, useState } from 'react';
import { Pair } from '~/components/action/ActionPanel';
import { DistanceStepper } from '~/components/action/DistanceStepper';
import { pinnerOf } from '~/components/action/Modifiers';
import { Reminders } from '~/components/action/Situations';
import { defenceOf } from '~/components/aim/AimDialog';
import { AimRow } from '~/components/aim/AimRow';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { signed } from '~/rules/common/words';
import { isMaintaining, planActivation } from '~/rules/d20/psi/activation-plan';
import type { ActivationRequest } from '~/rules/d20/psi/activation-request';
import { DISTRACTIONS, offeredDistraction } from '~/rules/d20/psi/concentration';
import { FAMILIARITY } from '~/rules/d20/psi/familiarity';
import { attackKindOf } from '~/rules/d20/psi/power-numbers';
import { SAVE_NAMES } from '~/rules/d20/sheet/words';
import { Button } from '~/ui/Button';
import { Choice, type Option, Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { ActivationChips } from './ActivationChips';
import { CircumstancesDialog } from './CircumstancesDialog';
import { DistractionDialog } from './DistractionDialog';
import type { Activation, ActivationProps } from './useActivation';

const AGAINST: Option<ActivationRequest['against']>[] = [
  ['nothing', 'No roll'],
  ['ac', 'AC'],
  ['dc', 'DC'],
  ['opposed', 'Opposed'],
];

const TARGETS = { ac: 'Target AC', dc: 'DC', opposed: 'Their total' };

function targetsNumber({
  aim: { only },
  plan: { check, power },
  request: { targetSave },
}: Activation): string | null {
  if (only && check?.against === 'ac') return defenceOf(only, attackKindOf(power));
  return only && power.save ? `${SAVE_NAMES[power.save]} ${signed(targetSave ?? 0)}` : null;
}

/** The choices that a power usually needs. The rarer ones are a tap away. */
export function ActivationOptions({ character, activation }: ActivationProps): ReactElement {
  const { plan, request, choose, aim } = activation;
  const { power, check } = plan;
  const { distraction } = request;
  const { familiarity } = power;
  const [dialog, setDialog] = useState<'distraction' | 'more' | null>(null);
  const close = (): void => setDialog(null);
  const offered = !distraction && offeredDistraction(character);
  const isAimed =
    !!aim.subject || power.range !== 'personal' || power.against !== 'nothing' || !!power.effect;
  const hasRange = typeof power.range === 'number';
  const asksNumber =
    !!check &&
    (check.against === 'dc' ? true : check.against === 'ac' ? aim.targets.length === 0 : !aim.only);
  const layout = hasRange && asksNumber ? 'stacked' : 'inline';
  return (
    <>
      {offered && (
        <Button look="danger" onClick={() => choose({ distraction: offered })}>
          {offered.amount ? `Just took ${offered.amount} damage` : DISTRACTIONS[offered.kind].label}: add
          Concentration against{' '}
          {planActivation(character, { ...request, distraction: offered }).concentration?.dc.total}
        </Button>
      )}
      {isAimed && <AimRow self={character} aim={aim} against={targetsNumber(activation)} />}
      {power.maintainsMany && isMaintaining(character, power) && (
        <Choice
          label="This time"
          hideLabel
          value={plan.applying}
          options={[
            [false, 'Hold another'],
            [true, 'Use one held'],
          ]}
          onChange={(apply) => choose({ apply })}
        />
      )}
      {power.against === 'optional' && (
        <Choice
          label="Roll against"
          hideLabel
          value={request.against ?? 'nothing'}
          options={AGAINST}
          onChange={(against) => choose({ against })}
        />
      )}
      <Pair>
        {hasRange && <DistanceStepper unit="ft" layout={layout} request={request} choose={choose} />}
        {asksNumber && (
          <Stepper
            layout={layout}
            label={check.against === 'ac' && power.touchAttack ? 'Target touch AC' : TARGETS[check.against]}
            value={request.dc ?? null}
            start={(check.against === 'dc' ? power.dc : null) ?? 15}
            placeholder={check.against === 'dc' ? power.dc : null}
            {...SIGNED_SCORE}
            onChange={(dc: number | null) => choose({ dc })}
          />
        )}
      </Pair>
      {check?.against === 'opposed' && !aim.only && (request.dc ?? null) === null && (
        <Stepper
          label="Or their bonus"
          value={request.opponentBonus ?? null}
          start={0}
          {...SIGNED_SCORE}
          onChange={(opponentBonus) => choose({ opponentBonus })}
        />
      )}
      {check && familiarity && (
        <Select
          label={familiarity === 'familiarity' ? 'Familiarity' : 'How common the subject is'}
          value={request.familiarity ?? 0}
          options={FAMILIARITY.map(
            (row): Option<number> => [row.dc, `${row[familiarity]} (DC ${signed(row.dc)})`],
          )}
          onChange={(dc) => choose({ familiarity: dc })}
        />
      )}
      <Reminders lines={plan.reminders} />
      <ActivationChips
        character={pinnerOf(character)}
        power={power}
        isRolled={!!check}
        situational={plan.situational}
        request={request}
        choose={choose}
        onOpen={setDialog}
      />
      {dialog === 'distraction' && <DistractionDialog activation={activation} onClose={close} />}
      {dialog === 'more' && (
        <CircumstancesDialog character={character} activation={activation} onClose={close} />
      )}
    </>
  );
}
