import { type EffectTerms, listActiveEffect, listHeldEffect } from '~/rules/common/effect-words';
import {
  type Change,
  type ChangeOption,
  type ChangesTo,
  type Duration,
  type Effect,
  effectAt,
  indexChanges,
  type ListedEffect,
} from '~/rules/common/effects';
import { add, type Modifier, type Sum, sum } from '~/rules/common/modifiers';
import { sameName } from '~/rules/common/words';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES, type Skill, type SkillAttribute, workingLevel } from './ability';
import type { GurpsCharacter } from './schema';
import { skillLevel } from './sheet';
import { isCrippled, isVeryTired } from './status';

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

const common = (
  name: string,
  changes: [Change['to'], string, number][],
  lasts: Duration | null = null,
): Effect => ({
  name,
  changes: changes.map(([to, which, value]) => ({ to, which, value })),
  lasts,
  source: '',
});

const dxAndIq = (value: number): [Change['to'], string, number][] => [
  ['score', 'dx', value],
  ['score', 'iq', value],
];

export const COMMON_EFFECTS: readonly Effect[] = [
  common('Lying down', [
    ['attacks', '', -4],
    ['dodge', '', -3],
  ]),
  common('Grappled', [['score', 'dx', -4]]),
  common('Bad light', [['attacks', '', -3]]),
  common('Defending fully', [['dodge', '', 2]], { count: 1, unit: 'round' }),
  common('In pain', dxAndIq(-2), { count: 10, unit: 'minute' }),
  common('Tipsy', dxAndIq(-1), { count: 1, unit: 'hour' }),
  common('Poisoned', [['score', 'ht', -2]], { count: 1, unit: 'hour' }),
  common('Dazed', [], { count: 1, unit: 'minute' }),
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
