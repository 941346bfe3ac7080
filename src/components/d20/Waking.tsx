import type { ReactElement } from 'react';
import { isDead } from '~/rules/d20/play/status';
import { planWaking } from '~/rules/d20/psi/wake';
import type { D20Character } from '~/rules/d20/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';

/** The two ways out of having passed out, and the one out of death. */
export function Waking({ character }: { character: D20Character }): ReactElement | null {
  const { subdual, knocksOut, refusal } = planWaking(character);
  if (isDead(character)) {
    return <Button onClick={() => dispatch(character.id, { type: 'revive' })}>Bring back to life</Button>;
  }
  if (refusal) return null;
  return (
    <Row>
      <Button look="primary" onClick={() => dispatch(character.id, { type: 'wakeWithAid' })}>
        Wake with aid{' '}
        <small>
          {subdual} subdual damage{knocksOut && ', a knockout'}
        </small>
      </Button>
      <Button onClick={() => dispatch(character.id, { type: 'comeRound' })}>
        Come round <small>unharmed</small>
      </Button>
    </Row>
  );
}
