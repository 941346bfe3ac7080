import type { Formula } from '~/rules/common/dice/formula';
import { formulaProblem, parseFormula } from '~/rules/common/dice/parse-formula';
import { unlessRefused } from '~/rules/common/refusal';

/** A critical hit multiplies `main` alone. `rider` is whatever is not dice: "paralysis", "1d4 Str". */
export type AttackDamage = { main: Formula | null; extra: Formula[]; rider: string };

const JOINER = /\s+(?:plus|and)\s+|\s*\+\s*(?=[a-z]{2})|[,;]\s*/i;

const leadsWithNumber = (text: string): boolean => /^\s*[-+−(]?\s*(\d|d[\d%])/i.test(text);

/** Null for words, and for dice that do something other than wound. */
function woundingDice(part: string): Formula | null {
  if (!leadsWithNumber(part)) return null;
  const [, dice = part, words = ''] = /^(.*\d\)?)\s+([a-z][a-z -]*)$/i.exec(part) ?? [];
  const formula = unlessRefused(() => parseFormula(dice));
  if (!formula) return unlessRefused(() => parseFormula(part));
  const kind = words.replace(/\s*\b(points of|damage)\b\s*/gi, '').toLowerCase();
  return kind === '' || KIND_OF_WOUND.test(kind) ? { ...formula, words: kind } : null;
}

const KIND_OF_WOUND =
  /^(acid|cold|electric(ity|al)?|fire|sonic|force|psychic|bludgeoning|piercing|slashing|subdual|non-?lethal|(un)?holy|(negative|positive) energy|precision|sneak attack)$/;

/** Whether dice of this kind are no weapon's, and so pass damage reduction. */
export const isEnergy = (kind: string): boolean =>
  kind !== '' && !/bludgeoning|piercing|slashing|subdual|lethal|precision|sneak/.test(kind);

/** A weapon rolls one kind of die, so any dice after the first are extra, and a kind belongs to the last. */
function apart(formula: Formula): Formula[] {
  const [first, ...others] = formula.dice;
  if (!first || others.length === 0 || others.some(({ times }) => times < 0)) return [formula];
  return [
    { ...formula, dice: [first], words: '' },
    { ...formula, dice: others, bonus: 0 },
  ];
}

/** Reads "1d6+1 plus 1d6 fire plus paralysis". Nothing is dropped: what is not dice is the rider. */
export function readAttackDamage(text: string): AttackDamage {
  const parts = text
    .split(JOINER)
    .map((part) => part.trim())
    .filter(Boolean);
  const formulas = parts.map(woundingDice);
  const [main = null, ...extra] = formulas.flatMap((formula, i) =>
    formula && i === 0 ? apart(formula) : (formula ?? []),
  );
  return { main, extra, rider: parts.filter((_, i) => !formulas[i]).join(', ') };
}

/** Why the text starts as dice and cannot be rolled, or null. Dice with words after them are a rider. */
export function attackDamageProblem(text: string): string | null {
  const first = text.split(JOINER)[0] ?? '';
  return leadsWithNumber(first) ? formulaProblem(first.replace(/\s+[a-z]{3}.*$/i, '')) : null;
}
