import { mapValues } from 'es-toolkit';
import type { Character, Rulings, System } from '~/rules/character';
import type { CreationStamp } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { damageProblem } from '~/rules/common/dice/parse-formula';
import { refuse } from '~/rules/common/refusal';
import { attackDamageProblem } from '~/rules/d20/rolls/attack-damage';
import { newD20Character } from '~/rules/d20/sheet/build';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';

/** `number` is a d20 attack bonus, or a GURPS skill level. */
export type FoeAttack = { name: string; number: number; damage: string };

/** The few numbers that a foe without psi needs. */
export type FoeSketch = {
  name: string;
  system: System;
  numbers: Record<string, number>;
  attacks: FoeAttack[];
};

type NumberField = { label: string; start: number; min: number; max: number; isFraction?: boolean };

type FoeForm<K extends string> = {
  fields: Record<K, NumberField>;
  attackNumber: NumberField;
  damage: string;
  damageProblem(text: string): string | null;
  build(
    sketch: FoeSketch & { numbers: Record<K, number> },
    stamp: CreationStamp,
    rulings: Rulings,
  ): Character;
};

const form = <K extends string>(parts: FoeForm<K>): FoeForm<string> => parts;

const score = (label: string, start: number, min = 0): NumberField => ({
  label,
  start,
  min,
  max: LIMITS.score / 2,
});
const bonus = (label: string, start = 0): NumberField => score(label, start, -LIMITS.score / 2);
const HP: NumberField = { label: 'HP', start: 10, min: 1, max: LIMITS.amount };

const attackRow = ({ name, damage }: FoeAttack, index: number) => ({
  id: `attack-${index + 1}`,
  name: name.trim() || (index === 0 ? 'Attack' : `Attack ${index + 1}`),
  damage: damage.trim(),
});

export const FOE_FORMS: Record<System, FoeForm<string>> = {
  d20: form({
    fields: {
      hp: HP,
      ac: score('AC', 13),
      initiative: bonus('Initiative'),
      fortitude: bonus('Fortitude', 2),
      reflex: bonus('Reflex'),
      will: bonus('Will'),
    },
    attackNumber: bonus('To hit', 2),
    damage: '1d6',
    damageProblem: attackDamageProblem,
    build({ name, numbers: { hp, ac, initiative, fortitude, reflex, will }, attacks }, stamp, rulings) {
      const blank = newD20Character(name, stamp, rulings.d20);
      const sheet = {
        ...blank.sheet,
        classLevel: 0,
        hitPoints: hp,
        ac,
        initiative,
        saves: { fortitude, reflex, will },
        attacks: attacks.map((attack, index) => ({
          ...attackRow(attack, index),
          bonus: attack.number,
          ability: 'str' as const,
          threat: 20,
          multiplier: 2,
        })),
      };
      return { ...blank, sheet };
    },
  }),
  gurps: form({
    fields: {
      hp: HP,
      dodge: score('Dodge', 8),
      dr: score('DR', 0),
      speed: { ...score('Basic Speed', 5), isFraction: true },
      ht: score('HT', 10, 1),
      will: score('Will', 10, 1),
    },
    attackNumber: score('Skill', 12, 1),
    damage: '1d cr',
    damageProblem,
    build({ name, numbers: { hp, dodge, dr, speed, ht, will }, attacks }, stamp, rulings) {
      const blank = newGurpsCharacter(name, stamp, rulings.gurps);
      const attributes = { ...blank.sheet.attributes, hp, ht, fp: ht, will };
      const adjustments = {
        ...blank.sheet.adjustments,
        speed: speed - (attributes.dx + ht) / 4,
        dodge: dodge - (Math.floor(speed) + 3),
      };
      const rows = attacks.map((attack, index) => ({
        ...attackRow(attack, index),
        skillId: null,
        level: attack.number,
        parry: null,
        block: null,
        ranged: false,
        notes: '',
      }));
      return { ...blank, sheet: { ...blank.sheet, attributes, adjustments, dr, attacks: rows } };
    },
  }),
};

export const newFoeAttack = (system: System): FoeAttack => ({
  name: '',
  number: FOE_FORMS[system].attackNumber.start,
  damage: FOE_FORMS[system].damage,
});

export const newFoeSketch = (system: System, name = ''): FoeSketch => ({
  name,
  system,
  numbers: mapValues(FOE_FORMS[system].fields, ({ start }) => start),
  attacks: [newFoeAttack(system)],
});

/** An ordinary NPC. Refuses damage that cannot be rolled. */
export function foeFromSketch(sketch: FoeSketch, stamp: CreationStamp, rulings: Rulings): Character {
  for (const { damage } of sketch.attacks) {
    const problem = FOE_FORMS[sketch.system].damageProblem(damage);
    if (problem) refuse(problem);
  }
  const named = { ...sketch, name: sketch.name.trim() || 'Foe' };
  return { ...FOE_FORMS[sketch.system].build(named, stamp, rulings), role: 'npc' };
}
