import type { Migration } from './migration';

export const d20RulingsFrom1: Migration = (rulings) => rulings;

export const d20From1: Migration = (character) => ({
  ...character,
  rulings: d20RulingsFrom1(character.rulings),
});
