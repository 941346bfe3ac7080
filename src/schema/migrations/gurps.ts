import type { Migration } from './migration';

export const gurpsRulingsFrom1: Migration = (rulings) => rulings;

export const gurpsFrom1: Migration = (character) => ({
  ...character,
  rulings: gurpsRulingsFrom1(character.rulings),
});
