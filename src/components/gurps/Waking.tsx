import type { ReactElement } from 'react';
import { isDead } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';

const WAYS_BACK = [
  ['dead', 'Bring back to life'],
  ['mortallyWounded', 'Pull through'],
  ['knockedOut', 'Wake with aid'],
] as const;

/** Waking from injury, surviving a mortal wound and coming back from death are the GM's call. */
export function Waking({ character }: { character: GurpsCharacter }): ReactElement | null {
  const [state, label] =
    WAYS_BACK.find(([each]) => (each === 'dead' ? isDead(character) : character.play[each])) ?? [];
  if (!state) return null;
  return (
    <Button
      look={state === 'dead' ? 'plain' : 'primary'}
      onClick={() => dispatch(character.id, { type: 'setState', state, on: false })}
    >
      {label}
    </Button>
  );
}
