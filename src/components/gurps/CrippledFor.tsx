import { type ReactElement, useState } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import type { Ability } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';

const UNITS: Option<number>[] = [
  [1, 'Seconds'],
  [MINUTE, 'Minutes'],
  [HOUR, 'Hours'],
  [DAY, 'Days'],
];

type Props = { character: GurpsCharacter; ability: Ability; onClose: () => void };

/** Where the GM names how long an ability stays crippled. */
export function CrippledFor({ character, ability, onClose }: Props): ReactElement {
  const [count, setCount] = useState(1);
  const [unit, setUnit] = useState(HOUR);
  const finish = useFinish(onClose);
  const set = (seconds: number | null): unknown =>
    finish(() => dispatch(character.id, { type: 'cripple', abilityId: ability.id, seconds }));
  return (
    <Dialog
      title={`How long is ${ability.name} crippled?`}
      onClose={onClose}
      footer={<Button onClick={() => set(null)}>Leave it open</Button>}
      action={{ label: 'Start counting', onClick: () => set(count * unit) }}
    >
      <Stepper label="From now" value={count} min={1} max={9999} onChange={setCount} />
      <Choice label="Unit" hideLabel value={unit} options={UNITS} onChange={setUnit} />
    </Dialog>
  );
}
