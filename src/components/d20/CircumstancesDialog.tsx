import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { AimFields } from '~/components/AimFields';
import { LIMITS } from '~/rules/common/limits';
import { aimAt } from '~/rules/d20/aim';
import { Button, Chip, IconButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Overline, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import type { ActivationProps } from './useActivation';

const MOST_FOES = 8;

export function CircumstancesDialog({
  character,
  activation,
  onClose,
}: ActivationProps & { onClose: () => void }): ReactElement {
  const { request, plan, choose } = activation;
  const { threats = [] } = request;
  return (
    <Dialog title={`More for ${plan.power.name}`} onClose={onClose} done>
      <AimFields
        self={character}
        aim={request}
        numbersFor={(target) => aimAt(character, plan, target)}
        choose={choose}
      />
      {plan.power.save && (
        <Stepper
          label="Their save bonus"
          value={request.targetSave ?? null}
          start={0}
          min={-LIMITS.score}
          max={LIMITS.score}
          onChange={(targetSave) => choose({ targetSave })}
        />
      )}
      {!plan.applying && (
        <Stepper
          label="Adjustment to Drain"
          value={request.drainAdjustment ?? 0}
          min={-LIMITS.score}
          max={LIMITS.score}
          onChange={(drainAdjustment: number) => choose({ drainAdjustment })}
        />
      )}
      <Overline>Who threatens you</Overline>
      {threats.map((foe, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a foe is known by its place.
        <Row key={i} unbroken>
          <TextField
            label={`Foe ${i + 1}`}
            hideLabel
            maxLength={40}
            value={foe.name}
            onChange={(name) => choose({ threats: threats.with(i, { ...foe, name }) })}
          />
          <Chip
            on={foe.isTarget}
            onClick={() => choose({ threats: threats.with(i, { ...foe, isTarget: !foe.isTarget }) })}
          >
            Target
          </Chip>
          <IconButton
            label={`Remove ${foe.name || `foe ${i + 1}`}`}
            look="quiet"
            onClick={() => choose({ threats: threats.toSpliced(i, 1) })}
          >
            <X size={18} />
          </IconButton>
        </Row>
      ))}
      <Button
        disabled={threats.length >= MOST_FOES}
        onClick={() =>
          choose({ threats: [...threats, { name: `Foe ${threats.length + 1}`, isTarget: false }] })
        }
      >
        Add a foe
      </Button>
    </Dialog>
  );
}
