import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { DAY, duration } from '~/rules/common/time';
import { closeScene, openScene, tell } from './scene';
import type { D20Character } from './schema';

/** Makes the meditation day end `endsIn` seconds from now. Minutes already counted stay counted. */
export function moveMeditationDay(character: D20Character, endsIn: number): Outcome<D20Character> {
  if (!Number.isInteger(endsIn) || endsIn < 1 || endsIn > DAY) {
    refuse('The meditation day must end within the next 24 hours.');
  }
  const scene = openScene(character);
  scene.character.play.meditation.dayCount = DAY - endsIn;
  tell(scene, `The meditation day now ends in ${duration(endsIn)}.`);
  return closeScene(scene, 'pool', 'Move the meditation day');
}
