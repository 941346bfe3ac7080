import { minimums, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** What losing FP takes: each point lost at 0 or below also costs 1 HP, and at the floor only HP are left to lose. */
export function fatigueToll(character: GurpsCharacter, lost: number): { fp: number; hp: number } {
  const left = readings(character);
  const least = minimums(character.sheet);
  return {
    fp: Math.min(lost, left.fp - least.fp),
    hp: Math.min(Math.max(0, lost - Math.max(0, left.fp)), left.hp - least.hp),
  };
}
