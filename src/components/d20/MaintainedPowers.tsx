import type { ReactElement } from 'react';
import { MaintainedRow } from '~/components/MaintainedRow';
import { duration } from '~/rules/common/time';
import { release } from '~/rules/d20/release';
import type { D20Character } from '~/rules/d20/schema';
import { heldName, heldPower } from '~/rules/d20/status';
import { act } from '~/store/actions';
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
        onRelease={() => act(character, (c) => release(c, held.id))}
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
