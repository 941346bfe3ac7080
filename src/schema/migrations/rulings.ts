import { d20RulingsFrom1 } from './d20';
import { gurpsRulingsFrom1 } from './gurps';
import type { Migration } from './migration';

/** For groups and settings, which hold the rulings of both systems. */
export const withRulingsFrom1: Migration = (row) => ({
  ...row,
  rulings: { d20: d20RulingsFrom1(row.rulings.d20), gurps: gurpsRulingsFrom1(row.rulings.gurps) },
});
