import type { Character } from './character';
import { refuse } from './common/refusal';
import { type Outcome, report } from './common/report';
import { rulesOf } from './systems';

/** Favourites whose rolls have left the sheet are dropped on the way. */
export function setFavourite<C extends Character>(character: C, key: string, on: boolean): Outcome<C> {
  const names = new Map(
    rulesOf(character)
      .rolls(character)
      .map((roll) => [roll.key, roll.name]),
  );
  const name = names.get(key) ?? refuse('That roll is no longer on the sheet.');
  const others = character.play.favourites.filter((other) => other !== key && names.has(other));
  return {
    character: { ...character, play: { ...character.play, favourites: on ? [...others, key] : others } },
    report: report('sheet', on ? `Favourite ${name}` : `Remove ${name} from favourites`),
  };
}
