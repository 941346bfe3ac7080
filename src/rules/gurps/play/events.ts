import type { EventKind, Tone } from '~/rules/common/events';
import { eventAt, type GameEvent } from '~/rules/common/report';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** Something that happens at the character's present moment. */
export const happening = ({ play }: GurpsCharacter, text: string, kind: EventKind = 'info'): GameEvent =>
  eventAt(play.clock, kind, text);

/** How a roll came out, in the tone of that result. */
export const resultEvent = (character: GurpsCharacter, text: string, tone: Tone): GameEvent => ({
  ...happening(character, text),
  tone,
});
