import type { ReactElement } from 'react';
import { useNearestOthers } from '~/components/aim/useOthers';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { nameOf } from '~/rules/character';
import { Button, Chip, RemoveButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { type Option, Select, TextField } from '~/ui/Field';
import { Overline, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import type { ActivationProps } from './useActivation';

const MOST_FOES = 8;

export function CircumstancesDialog({
  character,
  activation,
  onClose,
}: ActivationProps & { onClose: () => void }): ReactElement {
  const { request, plan, choose, aim, setThreats } = activation;
  const { threats = [] } = request;
  const others = useNearestOthers(character).filter(({ id }) => !threats.some((foe) => foe.id === id));
  return (
    <Dialog title={`More for ${plan.power.name}`} onClose={onClose} done>
      {plan.power.save && aim.targets.length === 0 && (
        <Stepper
          label="Their save bonus"
          value={request.targetSave ?? null}
          start={0}
          {...SIGNED_SCORE}
          onChange={(targetSave) => choose({ targetSave })}
        />
      )}
      {!plan.applying && (
        <Stepper
          label="Adjustment to Drain"
          value={request.drainAdjustment ?? 0}
          {...SIGNED_SCORE}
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
            onChange={(name) => setThreats(threats.with(i, { ...foe, name }))}
          />
          <Chip
            disabled={!!foe.id}
            on={foe.isTarget}
            onClick={() => setThreats(threats.with(i, { ...foe, isTarget: !foe.isTarget }))}
          >
            Target
          </Chip>
          <RemoveButton
            label={`Remove ${foe.name || `foe ${i + 1}`}`}
            onClick={() => setThreats(threats.toSpliced(i, 1))}
          />
        </Row>
      ))}
      {others.length > 0 && threats.length < MOST_FOES && (
        <Select
          label="Add a character who threatens you"
          value={-1}
          options={[[-1, 'Choose…'], ...others.map((card, i): Option<number> => [i, nameOf(card)])]}
          onChange={(i) => {
            const card = others[i];
            if (card) setThreats([...threats, { id: card.id, name: nameOf(card), isTarget: false }]);
          }}
        />
      )}
      <Button
        disabled={threats.length >= MOST_FOES}
        onClick={() => setThreats([...threats, { name: `Foe ${threats.length + 1}`, isTarget: false }])}
      >
        Add a foe by name
      </Button>
    </Dialog>
  );
}
