import { abilityModifier } from '~/rules/d20/sheet/numbers';
import type { Migration } from './migration';

export const d20RulingsFrom1: Migration = (rulings) => ({
  ...rulings,
  strainLowersEffectDice: false,
  classLevelAddsToThreshold: true,
  keyAbilityAddsToRolls: true,
});

export const d20From1: Migration = (character) => ({
  ...character,
  rulings: d20RulingsFrom1(character.rulings),
  sheet: {
    ...character.sheet,
    initiative: abilityModifier(character.sheet.scores.dex),
    skills: [],
    attacks: [],
    gear: [],
  },
  play: {
    ...character.play,
    effects: [],
    favourites: [],
    temporaryHp: 0,
    recentDamage: 0,
    stable: false,
    stabiliseDue: false,
    inCombat: false,
    slept: 0,
    downtimeCount: 0,
  },
});
