import type { GameEvent, Tone } from '~/rules/common/report';
import type { GurpsCharacter } from './schema';

/** Something that happens at the character's present moment. */
export const happening = ({ play }: GurpsCharacter, text: string, tone: Tone = 'plain'): GameEvent => ({
  clock: play.clock,
  text,
  tone,
});
