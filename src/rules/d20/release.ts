import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { duration } from '~/rules/common/time';
import { followThrough } from './follow-through';
import { closeScene, openScene, tell } from './scene';
import type { D20Character, Maintained } from './schema';
import { heldName } from './status';

export const findMaintained = ({ play }: D20Character, maintainedId: string): Maintained =>
  play.maintained.find(({ id }) => id === maintainedId) ?? refuse('That power is no longer maintained.');

export function release(character: D20Character, maintainedId: string): Outcome<D20Character> {
  const scene = openScene(character);
  const { play } = scene.character;
  const held = findMaintained(scene.character, maintainedId);
  const power = heldName(character, held);
  play.maintained = play.maintained.filter((other) => other !== held);
  tell(scene, `Held for ${duration(Math.max(0, play.clock - held.since))}.`);
  followThrough(scene);
  return closeScene(scene, 'power', `Release ${power}`, { power });
}
