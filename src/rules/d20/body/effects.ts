import { type EffectTerms, listActiveEffect, listHeldEffect } from '~/rules/common/effects/effect-words';
import type { ListedEffect } from '~/rules/common/effects/effects';
import { type D20Character, ROUND } from '~/rules/d20/schema';
import { isGranted } from '~/rules/d20/sheet/numbers';
import { heldEffects } from './affected-sheet';
import { CHANGE_OPTIONS } from './change-options';

const TERMS: EffectTerms = { changeOptions: CHANGE_OPTIONS, round: ROUND };

export const effects = (character: D20Character): ListedEffect[] => [
  ...heldEffects(character).map(({ effect, power }) =>
    listHeldEffect(effect, isGranted(power) ? 'always on' : 'while held', TERMS, power.name),
  ),
  ...character.play.effects.map((effect) => listActiveEffect(effect, TERMS)),
];
