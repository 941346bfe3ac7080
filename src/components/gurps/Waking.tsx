import type { ReactElement } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';

/** Waking from injury, and surviving a mortal wound, are the GM's call. */
export function Waking({ character: { id, play } }: { character: GurpsCharacter }): ReactElement | false {
  const state = play.mortallyWounded ? 'mortallyWounded' : 'knockedOut';
  return (
    play[state] &&
    !play.dead && (
      <Button look="primary" onClick={() => dispatch(id, { type: 'setState', state, on: false })}>
        {state === 'knockedOut' ? 'Wake with aid' : 'Pull through'}
      </Button>
    )
  );
}
