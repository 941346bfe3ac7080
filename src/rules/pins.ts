import type { Character } from './character';
import { playable } from './common/character';
import { refuse } from './common/refusal';
import { type Outcome, report } from './common/report';
import type { NamedModifier } from './common/rolls/modifiers';
import { signed } from './common/words';

export const modifierName = ({ label, value }: NamedModifier): string => `${label} ${signed(value)}`;

/** A pinned modifier joins every roll of its kind until it is unpinned. */
export function pin<C extends Character>(before: C, modifier: NamedModifier): Outcome<C> {
  const character = playable(before);
  character.play.pinned.push(modifier);
  return { character, report: report('pool', `Pin ${modifierName(modifier)}`) };
}

export function unpin<C extends Character>(before: C, { label, value, roll }: NamedModifier): Outcome<C> {
  const character = playable(before);
  const { pinned } = character.play;
  const at = pinned.findIndex(
    (other) => other.label === label && other.value === value && other.roll === roll,
  );
  if (at < 0) refuse('That modifier is no longer pinned.');
  pinned.splice(at, 1);
  return { character, report: report('pool', `Unpin ${modifierName({ label, value, roll })}`) };
}
