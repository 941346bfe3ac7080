import { type EffectTerms, listActiveEffect, listHeldEffect } from '~/rules/common/effects/effect-words';
import type { ChangeOption, Effect, ListedEffect } from '~/rules/common/effects/effects';
import { by, defineEffect, ONE_ROUND } from '~/rules/common/effects/effects';
import { ABILITIES, SAVES } from '~/rules/d20/psi/power';
import { type D20Character, ROUND } from '~/rules/d20/schema';
import { isGranted } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/sheet/words';
import { heldEffects } from './affected-sheet';

export const CHANGE_OPTIONS: readonly ChangeOption[] = [
  { to: 'ac', which: '', label: 'AC' },
  { to: 'attacks', which: '', label: 'attacks' },
  { to: 'save', which: '', label: 'all saves' },
  ...SAVES.map((which): ChangeOption => ({ to: 'save', which, label: SAVE_NAMES[which] })),
  ...ABILITIES.map((which): ChangeOption => ({ to: 'score', which, label: ABILITY_NAMES[which] })),
  { to: 'threshold', which: '', label: 'Threshold' },
  { to: 'psiRolls', which: '', label: 'psi rolls' },
  { to: 'allRolls', which: '', label: 'all rolls' },
  { to: 'roll', which: '', label: 'one roll', asks: 'Name of the roll' },
];

const TERMS: EffectTerms = { changeOptions: CHANGE_OPTIONS, round: ROUND };

export const effects = (character: D20Character): ListedEffect[] => [
  ...heldEffects(character).map(({ effect, power }) =>
    listHeldEffect(effect, isGranted(power) ? 'always on' : 'while held', TERMS, power.name),
  ),
  ...character.play.effects.map((effect) => listActiveEffect(effect, TERMS)),
];

/** Starting points: a table's own versions may differ. */
export const COMMON_EFFECTS: readonly Effect[] = [
  defineEffect('Dazed', ONE_ROUND),
  defineEffect('Stunned', ONE_ROUND, by(-2, 'ac')),
  defineEffect('Prone', null, by(-4, 'attacks')),
  defineEffect('Shaken', null, by(-2, 'allRolls')),
  defineEffect('Fatigued', null, by(-2, 'score', 'str'), by(-2, 'score', 'dex')),
  defineEffect('Entangled', null, by(-2, 'attacks'), by(-4, 'score', 'dex')),
  defineEffect('Poisoned', { count: 1, unit: 'hour' }, by(-4, 'score', 'con')),
  defineEffect('Cover', null, by(4, 'ac'), by(2, 'save', 'reflex')),
  defineEffect('Fighting defensively', ONE_ROUND, by(2, 'ac'), by(-4, 'attacks')),
  defineEffect('Blessed', { count: 5, unit: 'minute' }, by(1, 'attacks')),
];
