import type { Character, Rulings, System } from '~/rules/character';
import type { CreationStamp } from '~/rules/common/character';
import { newD20Character } from '~/rules/d20/sheet/build';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';
import type { FoeDefinition } from '~/schema/library';

const BLANKS: Record<System, (name: string, stamp: CreationStamp, rulings: Rulings) => Character> = {
  d20: (name, stamp, rulings) => newD20Character(name, stamp, rulings.d20),
  gurps: (name, stamp, rulings) => newGurpsCharacter(name, stamp, rulings.gurps),
};

/** What the library keeps of a character. Private notes stay out, since packs are shared. */
export const foeFrom = ({ system, name, sheet, portrait, notes }: Character): FoeDefinition =>
  ({ system, name, sheet, portrait, notes }) as FoeDefinition;

/** A rested NPC. */
export const characterFromFoe = (foe: FoeDefinition, stamp: CreationStamp, rulings: Rulings): Character =>
  ({ ...BLANKS[foe.system](foe.name, stamp, rulings), ...foe, role: 'npc' }) as Character;
