import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { DAY, duration } from '~/rules/common/time/time';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import type { D20Character } from '~/rules/d20/schema';

export const meditationDayLeft = ({ play }: D20Character): number => DAY - play.meditation.dayCount;

export const whyNotEndIn = (endsIn: number): string | null =>
  Number.isInteger(endsIn) && endsIn >= 1 && endsIn <= DAY
    ? null
    : 'The meditation day must end within the next 24 hours.';

/** Makes the meditation day end `endsIn` seconds from now. Minutes already counted stay counted. */
export function moveMeditationDay(character: D20Character, endsIn: number): Outcome<D20Character> {
  const refusal = whyNotEndIn(endsIn);
  if (refusal) refuse(refusal);
  const scene = openScene(character);
  scene.character.play.meditation.dayCount = DAY - endsIn;
  tell(scene, `The meditation day now ends in ${duration(endsIn)}.`);
  return closeScene(scene, 'pool', 'Move the meditation day');
}
