import { type EffectTerms, listActiveEffect, listHeldEffect } from '~/rules/common/effects/effect-words';
import {
  by,
  type ChangeOption,
  type ChangesTo,
  defineEffect,
  type Effect,
  effectAt,
  indexChanges,
  type ListedEffect,
  ONE_ROUND,
} from '~/rules/common/effects/effects';
import { add, type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { sameName } from '~/rules/common/words';
import { isCrippled, isVeryTired } from '~/rules/gurps/play/status';
import {
  ATTRIBUTE_NAMES,
  SKILL_ATTRIBUTES,
  type Skill,
  type SkillAttribute,
  workingLevel,
} from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel } from '~/rules/gurps/sheet/numbers';

/** In seconds. */
export const ROUND = 1;

export const CHANGE_OPTIONS: readonly ChangeOption[] = [
  { to: 'allRolls', which: '', label: 'all rolls' },
  { to: 'psiRolls', which: '', label: 'psi rolls' },
  { to: 'attacks', which: '', label: 'attacks' },
  { to: 'dodge', which: '', label: 'Dodge' },
  { to: 'dr', which: '', label: 'DR' },
  ...SKILL_ATTRIBUTES.map((which): ChangeOption => ({ to: 'score', which, label: ATTRIBUTE_NAMES[which] })),
  { to: 'roll', which: '', label: 'one roll', asks: 'Name of the roll' },
  { to: 'resisting', which: '', label: 'resisting a power', asks: 'Name of the power' },
];

const TERMS: EffectTerms = { changeOptions: CHANGE_OPTIONS, round: ROUND };

export const COMMON_EFFECTS: readonly Effect[] = [
  defineEffect('Lying down', null, by(-4, 'attacks'), by(-3, 'dodge')),
  defineEffect('Grappled', null, by(-4, 'score', 'dx')),
  defineEffect('Bad light', null, by(-3, 'attacks')),
  defineEffect('Defending fully', ONE_ROUND, by(2, 'dodge')),
  defineEffect('In pain', { count: 10, unit: 'minute' }, by(-2, 'score', 'dx'), by(-2, 'score', 'iq')),
  defineEffect('Tipsy', { count: 1, unit: 'hour' }, by(-1, 'score', 'dx'), by(-1, 'score', 'iq')),
  defineEffect('Poisoned', { count: 1, unit: 'hour' }, by(-2, 'score', 'ht')),
  defineEffect('Dazed', { count: 1, unit: 'minute' }),
];

/** What kept-up and always-on abilities do to their user. */
function heldEffects(character: GurpsCharacter): { effect: Effect; kept: boolean; ability: string }[] {
  return character.sheet.abilities.flatMap((ability) => {
    if (!ability.onUser || isCrippled(character, ability.id)) return [];
    const kept = character.play.kept.find((row) => row.abilityId === ability.id);
    if (!kept && !ability.alwaysOn) return [];
    return {
      effect: effectAt(ability.onUser, workingLevel(ability, kept?.level), ability.name),
      kept: !!kept,
      ability: ability.name,
    };
  });
}

export const listEffects = (character: GurpsCharacter): ListedEffect[] => [
  ...heldEffects(character).map(({ effect, kept, ability }) =>
    listHeldEffect(effect, kept ? 'while held' : 'always on', TERMS, ability),
  ),
  ...character.play.effects.map((effect) => listActiveEffect(effect, TERMS)),
];

export const changesOf = (character: GurpsCharacter): ChangesTo =>
  indexChanges([...character.play.effects, ...heldEffects(character).map(({ effect }) => effect)]);

/** What halving a total, rounded up, takes from it. */
export const halving = (label: string, total: number): Modifier => ({
  label,
  value: total > 0 ? Math.ceil(total / 2) - total : 0,
});

/** What effects, shock and tiredness do to an attribute, and so to every roll that is based on it. */
export function attributeModifiers(
  character: GurpsCharacter,
  attribute: SkillAttribute,
  changes: ChangesTo,
): Modifier[] {
  const own = changes('score', attribute);
  const shock = character.play.shock > 0 ? [{ label: 'Shock', value: -character.play.shock }] : [];
  if (attribute === 'will' || attribute === 'per') return [...own, ...changes('score', 'iq'), ...shock];
  if (attribute === 'dx' || attribute === 'iq') return [...own, ...shock];
  if (attribute === 'ht' || !isVeryTired(character)) return own;
  return [...own, halving('Very tired', character.sheet.attributes.st + add(own.map(({ value }) => value)))];
}

/** A lowered attribute never lowers a defence or a resistance roll. */
export const bonusesAmong = (modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.filter(({ value }) => value > 0);

/** Changes to all rolls, and to a roll that goes by any of these names. */
export const rollModifiers = (changes: ChangesTo, ...names: string[]): Modifier[] => [
  ...names
    .filter((name, i) => names.findIndex((other) => sameName(other, name)) === i)
    .flatMap((name) => changes('roll', name)),
  ...changes('allRolls'),
];

/** All that effects and shock do to a psi roll on this attribute. */
export function psiModifiers(
  character: GurpsCharacter,
  attribute: SkillAttribute,
  names: string[],
  changes = changesOf(character),
): Modifier[] {
  return [
    ...attributeModifiers(character, attribute, changes),
    ...changes('psiRolls'),
    ...rollModifiers(changes, ...names),
  ];
}

/** A psi skill as it would be rolled now. */
export const psiSkillNow = (character: GurpsCharacter, skill: Skill, changes = changesOf(character)): Sum =>
  sum(
    { label: skill.name, value: skillLevel(character.sheet, skill).total },
    ...psiModifiers(character, skill.attribute, [skill.name], changes),
  );
