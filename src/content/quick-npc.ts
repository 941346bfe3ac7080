import type { Character, Rulings, System } from '~/rules/character';
import type { CreationStamp } from '~/rules/common/character';
import { DISCIPLINES } from '~/rules/d20/sheet/build';
import { quickD20Character } from '~/rules/d20/sheet/quick';
import { POWERS } from '~/rules/gurps/sheet/build';
import { quickGurpsCharacter } from '~/rules/gurps/sheet/quick';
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
  /** Null in a system without QP. */
  qp: number | null;
};

/** Buys a Hard skill at its attribute. */
const SKILL_POINTS = 4;

const powersFor = ({ school, level }: Sketch): typeof STARTER_POWERS =>
  STARTER_POWERS.filter(({ discipline, rank }) => discipline === school && rank <= level);

const abilitiesFor = ({ school }: Sketch): typeof STARTER_ABILITIES =>
  STARTER_ABILITIES.filter(({ power }) => power === school);

type QuickNpcs = {
  schools: readonly { name: string }[];
  /** The starters that such an NPC could use. */
  starters(sketch: Sketch): readonly { name: string }[];
  make(
    name: string,
    sketch: Sketch,
    known: string[],
    stamp: CreationStamp,
    rulings: Rulings,
    newId: () => string,
  ): Character;
};

export const QUICK_NPCS: Record<System, QuickNpcs> = {
  d20: {
    schools: DISCIPLINES,
    starters: powersFor,
    make(name, sketch, known, stamp, rulings, newId) {
      const { school, level, score } = sketch;
      const key = DISCIPLINES.find((discipline) => discipline.name === school)?.keyAbility ?? 'int';
      const scores = { con: score, int: score, wis: score, [key]: score };
      const powers = powersFor(sketch).filter((power) => known.includes(power.name));
      const numbers = { level, scores, ranks: { [school]: level }, powers };
      return { ...quickD20Character(name, numbers, stamp, rulings.d20, newId), role: 'npc' };
    },
  },
  gurps: {
    schools: POWERS,
    starters: abilitiesFor,
    make(name, sketch, known, stamp, rulings, newId) {
      const abilities = abilitiesFor(sketch)
        .filter((ability) => known.includes(ability.name))
        .map((definition) => ({ definition, level: sketch.level, points: 0, skillPoints: SKILL_POINTS }));
      const numbers = { attributes: { iq: sketch.score, qp: sketch.qp ?? 0 }, abilities };
      return { ...quickGurpsCharacter(name, numbers, stamp, rulings.gurps, newId), role: 'npc' };
    },
  },
};
