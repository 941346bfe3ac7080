import { type ReactElement, useState } from 'react';
import { bind } from '~/components/editors/editor';
import { LIMITS } from '~/rules/common/data/limits';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import { capOf } from '~/rules/gurps/psi/ability';
import { effortOptions, likelyLevels, whyNoEffort } from '~/rules/gurps/psi/effort-planner';
import { type Effort, METHOD_NAMES, METHODS, QP_PER_MULTIPLIER } from '~/rules/gurps/psi/extra-effort';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { Notice, Overline, Row, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { EffortGrid } from './EffortGrid';
import styles from './EffortPlanner.module.css';
import type { UseProps } from './useAbilityUse';

const LEAST: Effort = { method: 'spaceOpera', penalty: 1, multiplier: 1 };

type DirectProps = UseProps & { onPick: (effort: Effort) => void };

function DirectEffort({ character, using: { request }, onPick }: DirectProps): ReactElement {
  const [effort, setEffort] = useState(request.effort ?? LEAST);
  const plan = planUse(character, { ...request, effort });
  const { typed } = bind({ value: effort, onChange: (part) => setEffort({ ...effort, ...part }) });
  return (
    <Stack className={styles.direct}>
      <Overline>Or set it yourself</Overline>
      <Choice
        label="Method"
        hideLabel
        options={METHODS.map((method) => [method, METHOD_NAMES[method]] as const)}
        {...typed('method')}
      />
      <Stepper label="Penalty" min={1} max={LIMITS.score} {...typed('penalty')} />
      <Stepper
        label="Effort QP"
        value={effort.multiplier * QP_PER_MULTIPLIER}
        min={QP_PER_MULTIPLIER}
        step={QP_PER_MULTIPLIER}
        max={LIMITS.score}
        onChange={(qp: number) => setEffort({ ...effort, multiplier: qp / QP_PER_MULTIPLIER })}
      />
      {plan.refusal || !plan.effort ? (
        <Notice tone="info">{plan.refusal}</Notice>
      ) : (
        <Button onClick={() => onPick(effort)}>
          <span>
            Push to level {plan.effort.reaches}{' '}
            <small className={styles.terms}>
              {percent(chance(plan.effort.odds))} against {figure(plan.effort.level.total)} · {plan.qp.total}{' '}
              QP and {plan.fp} FP in all
            </small>
          </span>
        </Button>
      )}
    </Stack>
  );
}

export function EffortPlanner({
  character,
  using,
  onClose,
}: UseProps & { onClose: () => void }): ReactElement {
  const { plan, request, choose } = using;
  const { ability, baseLevel } = plan;
  const [wanted, setWanted] = useState(Math.max(baseLevel + 1, plan.effort?.reaches ?? 0));
  const options = effortOptions(character, request, wanted);
  const pick = (effort: Effort | null): void => {
    choose({ effort });
    onClose();
  };
  return (
    <Dialog
      wide
      title={`Extra effort: ${ability.name}\u00a0${baseLevel}`}
      onClose={onClose}
      footer={request.effort && <Button onClick={() => pick(null)}>No extra effort</Button>}
    >
      <div className={styles.planner}>
        <Stack className={styles.wanted}>
          <Stepper
            label="Level wanted"
            value={wanted}
            min={baseLevel + 1}
            max={Math.max(baseLevel + 1, capOf(ability))}
            onChange={setWanted}
          />
          <Row>
            {likelyLevels(ability, baseLevel).map((level) => (
              <Chip
                key={level}
                on={level === wanted}
                aria-label={`Level ${level}`}
                onClick={() => setWanted(level)}
              >
                {level}
              </Chip>
            ))}
          </Row>
        </Stack>
        <div className={styles.options}>
          {options.length > 0 ? (
            <EffortGrid options={options} wanted={wanted} onPick={pick} />
          ) : (
            <Notice tone="info">{whyNoEffort(character, request)}</Notice>
          )}
        </div>
        <DirectEffort character={character} using={using} onPick={pick} />
      </div>
    </Dialog>
  );
}
