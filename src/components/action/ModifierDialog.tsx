import { Pin } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { APPLIES_TO, type NamedModifier, type RollName } from '~/rules/common/rolls/modifiers';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

const USUAL_NAMES = ['GM’s call', 'Aided', 'Blessed', 'Shaken', 'Cover', 'Darkness'];

type Props = {
  rolls: readonly Option<RollName>[];
  onAdd: (modifier: NamedModifier) => void;
  onPin: ((modifier: NamedModifier) => void) | null;
  onClose: () => void;
};

export function ModifierDialog({ rolls, onAdd, onPin, onClose }: Props): ReactElement {
  const [label, setLabel] = useState('');
  const [value, setValue] = useState(1);
  const [roll, setRoll] = useState(rolls[0]?.[0] ?? 'main');
  const finish = (keep: (modifier: NamedModifier) => void) => (): void => {
    keep({ label: label.trim() || 'Modifier', value, roll });
    onClose();
  };
  return (
    <Dialog
      title="Named modifier"
      onClose={onClose}
      footer={
        onPin && (
          <Button onClick={finish(onPin)}>
            <Pin size={16} /> Pin for {APPLIES_TO[roll]}
          </Button>
        )
      }
      action={{ label: 'Add for now', onClick: finish(onAdd) }}
    >
      <Stepper label="Amount" value={value} {...SIGNED_SCORE} onChange={setValue} />
      <NameField value={label} onChange={setLabel} />
      <Row>
        {USUAL_NAMES.map((name) => (
          <Chip key={name} on={name === label} onClick={() => setLabel(name)}>
            {name}
          </Chip>
        ))}
      </Row>
      {rolls.length > 1 && <Choice label="Applies to" value={roll} options={rolls} onChange={setRoll} />}
    </Dialog>
  );
}
