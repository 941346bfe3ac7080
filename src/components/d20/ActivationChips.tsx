import { isEqual, xor } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { Modifiers, PinnedModifiers, type Pinner } from '~/components/action/Modifiers';
import { Situations } from '~/components/action/Situations';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { DISTRACTIONS } from '~/rules/d20/psi/concentration';
import { COMPONENTS } from '~/rules/d20/psi/power';
import { Button, Chip } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import type { Activation } from './useActivation';

const ROLLS: Option<RollName>[] = [
  ['main', 'The power’s roll'],
  ['concentration', 'Concentration'],
  ['effect', 'Effect dice'],
  ['opponent', 'The opponent'],
];

type Props = Pick<Activation, 'request' | 'choose'> &
  Pick<Activation['plan'], 'power' | 'situational'> & {
    character: Pinner;
    isRolled: boolean;
    onOpen: (dialog: 'distraction' | 'more') => void;
  };

/** A power's one-tap choices. Activating it seldom changes them. */
export const ActivationChips = memo(function ActivationChips({
  character,
  power,
  isRolled,
  situational,
  request,
  choose,
  onOpen,
}: Props): ReactElement {
  const { missing = [], distraction } = request;
  return (
    <Row compact>
      <Situations
        offered={situational}
        value={request.situations}
        onChange={(situations) => choose({ situations })}
      />
      {COMPONENTS.filter((component) => isRolled && power.components[component]).map((component) => (
        <Chip
          key={component}
          on={missing.includes(component)}
          onClick={() => choose({ missing: xor(missing, [component]) })}
        >
          No {component}
        </Chip>
      ))}
      {isRolled &&
        power.mayTake10Or20 &&
        ([10, 20] as const).map((take) => (
          <Chip
            key={take}
            on={request.take === take}
            onClick={() => choose({ take: request.take === take ? null : take })}
          >
            Take {take}
          </Chip>
        ))}
      <Chip on={!!distraction} onClick={() => onOpen('distraction')}>
        {distraction ? `Distracted: ${DISTRACTIONS[distraction.kind].label.toLowerCase()}` : 'Distracted'}
      </Chip>
      <Button onClick={() => onOpen('more')}>
        More <span className="unseen">options</span>
      </Button>
      <Modifiers
        character={character}
        rolls={ROLLS}
        value={request.modifiers ?? []}
        onChange={(modifiers) => choose({ modifiers })}
      />
      <PinnedModifiers character={character} />
    </Row>
  );
}, isEqual);
