import { clamp } from 'es-toolkit';
import {
  type Figure,
  type Figures,
  type FiguresRead,
  readArmourClass,
  readInitiative,
  readSaves,
  readScores,
  readVitality,
} from '~/formats/statblock/fields/figures';
import { classLevelIn } from '~/formats/statblock/fields/psi';
import { fieldsOf, type Part, valuesOf } from '~/formats/statblock/parts';
import type { Block } from '~/formats/statblock/split/blocks';
import { LIMITS } from '~/rules/common/data/limits';
import { listed } from '~/rules/common/words';
import type { Ability } from '~/rules/d20/psi/power';
import { abilityModifier } from '~/rules/d20/sheet/numbers';

type FigureField = { label: string; part: Part; min: number; max: number; mayLack?: boolean };

const bonus = (label: string, part: Part, mayLack = false): FigureField => ({
  label,
  part,
  min: -LIMITS.score,
  max: LIMITS.score,
  mayLack,
});
const score = (label: string, part: Part = 'scores'): FigureField => ({
  ...bonus(label, part, part === 'scores'),
  min: 0,
});

/** Every figure that can be corrected, and the row of the preview that holds it. */
export const FIGURES: Record<Figure, FigureField> = {
  hitPoints: { ...score('Hit points', 'hitPoints'), max: LIMITS.amount },
  characterLevel: score('Level', 'hitPoints'),
  initiative: bonus('Initiative', 'initiative'),
  ac: bonus('AC', 'ac'),
  touchAc: bonus('Touch', 'ac', true),
  flatFootedAc: bonus('Flat-footed', 'ac', true),
  fortitude: bonus('Fortitude', 'saves'),
  reflex: bonus('Reflex', 'saves'),
  will: bonus('Will', 'saves'),
  str: score('Str'),
  dex: score('Dex'),
  con: score('Con'),
  int: score('Int'),
  wis: score('Wis'),
  cha: score('Cha'),
  classLevel: score('Class level', 'psi'),
  bonusRanks: score('Bonus Ranks', 'psi'),
};

export const FIGURE_KEYS = Object.keys(FIGURES) as Figure[];

export type Doubt = { part: Part; text: string };

const wholeIn = (text = ''): number | undefined =>
  /^\d+/.test(text) ? Number.parseInt(text, 10) : undefined;

/** What a block states, with no gaps filled. */
export function statedFigures(block: Block, hasPsi: boolean): Partial<Record<Part, FiguresRead>> {
  const text = (key: 'hitDice' | 'hitPoints' | 'initiative' | 'ac' | 'saves' | 'scores'): string =>
    valuesOf(block, key).join(', ');
  const hitPoints = readVitality(text('hitDice'), text('hitPoints'));
  // The description below may speak of other psionists.
  const top = {
    ...block,
    fields: block.fields.slice(
      0,
      block.fields.findLastIndex(({ key }) => /^(hit|ac)/.test(key)),
    ),
  };
  const head = fieldsOf(top, 'name', 'kind', 'level', 'classes', 'loose').map((field) =>
    field.text.slice(0, 200).split('\n').slice(0, 3).join(' '),
  );
  const about = [...fieldsOf(block, 'classes').map((field) => field.text), ...block.heading, ...head].join(
    '; ',
  );
  const level = wholeIn(valuesOf(block, 'level')[0]);
  const given = classLevelIn(about);
  const classLevel =
    given ??
    (hasPsi || /\bpsionist\b/i.test(valuesOf(block, 'classes').join())
      ? (level ?? hitPoints.figures.characterLevel)
      : 0);
  const classes = (valuesOf(block, 'classes').join().match(/\d+/g) ?? []).reduce(
    (sum, n) => sum + Number(n),
    0,
  );
  hitPoints.figures.characterLevel ??= level ?? (classes || classLevel || undefined);
  return {
    hitPoints,
    initiative: readInitiative(text('initiative')),
    ac: readArmourClass(text('ac')),
    saves: readSaves(text('saves')),
    scores: readScores(text('scores')),
    psi: {
      figures: { classLevel, bonusRanks: wholeIn(valuesOf(block, 'bonusRanks')[0]) ?? 0 },
      doubts:
        given === undefined && classLevel ? ['It gives no class level, so that is taken as its level.'] : [],
      changes: [],
    },
  };
}

/** Fills each gap with the plainest value, and says so. */
export function wholeFigures(given: Figures): { figures: Record<Figure, number | null>; doubts: Doubt[] } {
  const modifier = (key: Ability): number => abilityModifier(clamp(given[key] ?? 10, 0, LIMITS.score));
  const usual: Figures = {
    hitPoints: 1,
    characterLevel: 1,
    classLevel: 1,
    initiative: modifier('dex'),
    ac: 10 + modifier('dex'),
    touchAc: null,
    flatFootedAc: null,
    fortitude: modifier('con'),
    reflex: modifier('dex'),
    will: modifier('wis'),
  };
  const figures = {} as Record<Figure, number | null>;
  const gaps = new Map<Part, string[]>();
  for (const key of FIGURE_KEYS) {
    const { label, part, min, max, mayLack } = FIGURES[key];
    const value = given[key];
    const isGiven = value === null ? mayLack : value !== undefined && value >= min && value <= max;
    figures[key] = isGiven
      ? (value ?? null)
      : key in usual
        ? (usual[key] ?? null)
        : part === 'scores'
          ? 10
          : 0;
    if (!isGiven) gaps.set(part, [...(gaps.get(part) ?? []), label]);
  }
  const doubts = [...gaps].map(([part, labels]) => ({
    part,
    text: `${listed(labels)} ${labels.length > 1 ? 'were' : 'was'} not found, so ${labels.length > 1 ? 'they are' : 'it is'} estimated.`,
  }));
  return { figures, doubts };
}
