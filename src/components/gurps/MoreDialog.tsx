import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { upkeepWords } from '~/rules/gurps/psi/words';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { Cost } from './Cost';
import { Split } from './Split';
import type { UseProps } from './useAbilityUse';

export function MoreDialog({ character, using, onClose }: UseProps & { onClose: () => void }): ReactElement {
  const { plan, request, choose } = using;
  const { ability, level } = plan;
  return (
    <Dialog title={`More for ${ability.name}`} onClose={onClose} done>
      {level && !using.resistsBySheet && (
        <Stepper
          label="Resistance"
          value={request.resistance ?? null}
          start={10}
          max={LIMITS.score}
          onChange={(resistance) => choose({ resistance })}
        />
      )}
      {!using.inGestalt && (
        <Stepper
          label="Level from a gestalt that I lead"
          value={request.baseLevel ?? null}
          start={ability.level + 1}
          max={LIMITS.score}
          onChange={(baseLevel: number | null) => choose({ baseLevel: baseLevel ?? undefined })}
        />
      )}
      <Switch
        label="Keep it up"
        hint={ability.upkeep ? upkeepWords(ability.upkeep) : 'It has no upkeep'}
        on={plan.keepUp}
        onChange={(keepUp) => choose({ keepUp })}
      />
      <Split payment={plan.payment} onChange={(fromReserve) => choose({ fromReserve })} />
      <Cost character={character} qp={plan.qp} payment={plan.payment} />
    </Dialog>
  );
}
