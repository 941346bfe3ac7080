import { itemsInUse } from '~/rules/common/body/gear';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { indexChanges, sortChanges } from '~/rules/common/effects/change-index';
import { type ChangesTo, type Effect, effectAt } from '~/rules/common/effects/effects';
import { isJammed, levelNow } from '~/rules/gurps/psi/level-now';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';

/** What kept-up and always-on abilities do to their user. */
export function heldEffects(character: GurpsCharacter): { effect: Effect; kept: boolean; ability: string }[] {
  const { sheet, play } = character;
  return sheet.abilities.flatMap((ability) => {
    const isIts = (row: { abilityId: string }): boolean => row.abilityId === ability.id;
    if (!ability.onUser || play.crippled.some(isIts) || isJammed(character, ability.id)) return [];
    const kept = play.kept.some(isIts);
    if (!kept && !ability.alwaysOn) return [];
    return {
      effect: effectAt(ability.onUser, levelNow(character, ability), ability.name),
      kept,
      ability: ability.name,
    };
  });
}

const standingChanges = memoizeByObject(({ otherTraits, gear }: GurpsSheet) =>
  sortChanges([...otherTraits, ...itemsInUse(gear)]),
);

export const changesOf = (character: GurpsCharacter): ChangesTo =>
  indexChanges(standingChanges(character.sheet), [
    ...character.play.effects,
    ...heldEffects(character).map(({ effect }) => effect),
  ]);
