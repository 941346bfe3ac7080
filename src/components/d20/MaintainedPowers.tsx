import type { ReactElement } from 'react';
import { MaintainedRow } from '~/components/MaintainedRow';
import { duration } from '~/rules/common/time';
import type { D20Character } from '~/rules/d20/schema';
import { heldName, heldPower } from '~/rules/d20/status';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';

type Props = { character: D20Character; onApply?: (powerId: string) => void };

export function MaintainedPowers({ character, onApply }: Props): ReactElement[] {
  const { maintained, clock } = character.play;
  return maintained.map((held) => {
    const name = heldName(character, held);
    return (
      <MaintainedRow
        key={held.id}
        name={name}
        details={[held.subject, `Strain ${held.strain}`, `held ${duration(clock - held.since, 'short')}`]}
        onRelease={() => dispatch(character.id, { type: 'release', id: held.id })}
      >
        {onApply && heldPower(character, held)?.against !== 'nothing' && (
          <Button aria-label={`Apply ${name}`} onClick={() => onApply(held.powerId)}>
            Apply
          </Button>
        )}
      </MaintainedRow>
    );
  });
}
