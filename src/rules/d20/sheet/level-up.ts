import { LIMITS } from '~/rules/common/data/limits';
import { patched, rowById } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import type { D20Sheet } from '~/rules/d20/schema';
import { modifierOf } from './numbers';

export const LEVEL_GAINS = ['fortitude', 'reflex', 'will', 'concentration'] as const;

export type NewLevel = {
  /** A level in another class gives no Rank and no Threshold. */
  psionist: boolean;
  hitPoints: number;
  /** Where the Rank goes. Null leaves it to spend later. */
  disciplineId: string | null;
} & Record<(typeof LEVEL_GAINS)[number], number>;

/** A psionist level, with the hit points of an average d6 rounded up. */
export const usualLevel = (sheet: D20Sheet): NewLevel => ({
  psionist: true,
  hitPoints: Math.max(1, 4 + modifierOf(sheet, 'con')),
  disciplineId: null,
  fortitude: 0,
  reflex: 0,
  will: 0,
  concentration: 0,
});

export function levelUp(sheet: D20Sheet, level: NewLevel): D20Sheet {
  const { classLevel, characterLevel, disciplines, saves } = sheet;
  if (Math.max(classLevel, characterLevel) >= LIMITS.score) refuse(`Levels stop at ${LIMITS.score}.`);
  const raised = level.psionist && level.disciplineId !== null && rowById(disciplines, level.disciplineId);
  return {
    ...sheet,
    classLevel: classLevel + Number(level.psionist),
    characterLevel: characterLevel + 1,
    hitPoints: sheet.hitPoints + level.hitPoints,
    concentration: sheet.concentration + level.concentration,
    saves: {
      fortitude: saves.fortitude + level.fortitude,
      reflex: saves.reflex + level.reflex,
      will: saves.will + level.will,
    },
    disciplines: raised ? patched(disciplines, raised.id, { ranks: raised.ranks + 1 }) : disciplines,
  };
}
