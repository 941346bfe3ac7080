import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { duration } from '~/rules/common/time/time';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { heldName } from '~/rules/d20/play/status';
import type { D20Character, Maintained } from '~/rules/d20/schema';

export const findMaintained = ({ play }: D20Character, maintainedId: string): Maintained =>
  play.maintained.find(({ id }) => id === maintainedId) ?? refuse('That power is no longer maintained.');

export function release(character: D20Character, maintainedId: string): Outcome<D20Character> {
  const scene = openScene(character);
  const { play } = scene.character;
  const held = findMaintained(scene.character, maintainedId);
  const power = heldName(character, held);
  play.maintained = play.maintained.filter((other) => other !== held);
  tell(scene, `Held for ${duration(Math.max(0, play.clock - held.since))}.`);
  afterAction(scene);
  return closeScene(scene, 'power', `Release ${power}`, { power });
}
