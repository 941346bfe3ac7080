import type { Character, Rulings, System } from '~/rules/character';
import type { CreationStamp } from '~/rules/common/character';
import { DISCIPLINES } from '~/rules/d20/build';
import { quickD20Character } from '~/rules/d20/quick';
import { POWERS } from '~/rules/gurps/build';
import { quickGurpsCharacter } from '~/rules/gurps/quick';
import { STARTER_ABILITIES } from './starter-abilities';
import { STARTER_POWERS } from './starter-powers';

/** An NPC of one discipline or power. */
export type Sketch = {
  system: System;
  school: string;
  /** d20: class level, with every Rank in the school. GURPS: each ability's level. */
  level: number;
  /** d20: Con, Int, Wis and the school's key ability. GURPS: IQ, and so Will, Per and each skill. */
  score: number;
  /** GURPS only. */
  qp: number;
};

export const SCHOOLS: Record<System, string[]> = {
  d20: DISCIPLINES.map(({ name }) => name),
  gurps: POWERS.map(({ name }) => name),
};

/** Buys a Hard skill at its attribute. */
const SKILL_POINTS = 4;

const powersFor = ({ school, level }: Sketch): typeof STARTER_POWERS =>
  STARTER_POWERS.filter(({ discipline, rank }) => discipline === school && rank <= level);

const abilitiesFor = ({ school }: Sketch): typeof STARTER_ABILITIES =>
  STARTER_ABILITIES.filter(({ power }) => power === school);

/** The names of the starters that such an NPC could use. */
export const offeredTo = (sketch: Sketch): string[] =>
  (sketch.system === 'd20' ? powersFor(sketch) : abilitiesFor(sketch)).map(({ name }) => name);

export function quickNpc(
  name: string,
  sketch: Sketch,
  known: string[],
  stamp: CreationStamp,
  rulings: Rulings,
  newId: () => string,
): Character {
  const { school, level, score, qp } = sketch;
  const isKnown = (starter: { name: string }): boolean => known.includes(starter.name);
  switch (sketch.system) {
    case 'd20': {
      const key = DISCIPLINES.find((discipline) => discipline.name === school)?.keyAbility ?? 'int';
      const numbers = {
        level,
        scores: { con: score, int: score, wis: score, [key]: score },
        ranks: { [school]: level },
        powers: powersFor(sketch).filter(isKnown),
      };
      return { ...quickD20Character(name, numbers, stamp, rulings.d20, newId), role: 'npc' };
    }
    case 'gurps': {
      const abilities = abilitiesFor(sketch)
        .filter(isKnown)
        .map((definition) => ({ definition, level, points: 0, skillPoints: SKILL_POINTS }));
      const numbers = { attributes: { iq: score, qp }, abilities };
      return { ...quickGurpsCharacter(name, numbers, stamp, rulings.gurps, newId), role: 'npc' };
    }
  }
}
