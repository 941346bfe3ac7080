import type { CreationStamp } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { storable } from '~/rules/d20/play/bounds';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Character, D20Rulings, D20Sheet } from '~/rules/d20/schema';
import { addPower, newD20Character } from './build';
import { abilityModifier } from './numbers';

type Vitality = Pick<D20Sheet, 'hitPoints' | 'concentration' | 'ac' | 'saves' | 'initiative'>;

/** Scores left out are 10, and hit points, Concentration, AC, saves and initiative left out are estimated. */
export type D20Numbers = Partial<Vitality & Pick<D20Sheet, 'skills' | 'attacks' | 'gear'>> & {
  level: number;
  scores?: Partial<D20Sheet['scores']>;
  /** By the name of a standard discipline. */
  ranks?: Record<string, number>;
  powers?: readonly PowerDefinition[];
};

/** Mindkeep's guess, and no rule: a d6 hit die, full ranks in Concentration, good Fortitude and Will, no armour. */
function estimates(level: number, scores: D20Sheet['scores']): Vitality {
  const con = abilityModifier(scores.con);
  const dex = abilityModifier(scores.dex);
  const dice = Math.max(1, level);
  const good = 2 + Math.floor(level / 2);
  const capped = (n: number): number => Math.min(n, LIMITS.score);
  return {
    hitPoints: storable(Math.floor(2.5 + dice * (3.5 + con)), dice),
    concentration: capped(level + 3 + con),
    ac: 10 + dex,
    initiative: dex,
    saves: {
      fortitude: capped(good + con),
      reflex: Math.floor(level / 3) + dex,
      will: capped(good + abilityModifier(scores.wis)),
    },
  };
}

/** A psionist who can be played at once. */
export function quickD20Character(
  name: string,
  { level, scores: given, ranks = {}, powers = [], ...vitality }: D20Numbers,
  stamp: CreationStamp,
  rulings: D20Rulings,
  newId: () => string,
): D20Character {
  const blank = newD20Character(name, stamp, rulings);
  const scores = { ...blank.sheet.scores, ...given };
  const sheet = {
    ...blank.sheet,
    ...estimates(level, scores),
    ...vitality,
    scores,
    classLevel: level,
    characterLevel: Math.max(1, level),
    disciplines: blank.sheet.disciplines.map((row) => ({ ...row, ranks: ranks[row.name] ?? 0 })),
  };
  return { ...blank, sheet: powers.reduce((built, power) => addPower(built, power, newId), sheet) };
}
