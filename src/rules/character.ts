import * as v from 'valibot';
import { D20Character, D20Rulings, DEFAULT_D20_RULINGS } from './d20/schema';
import { DEFAULT_GURPS_RULINGS, GurpsCharacter, GurpsRulings } from './gurps/schema';

export const Character = v.variant('system', [D20Character, GurpsCharacter]);
export type Character = v.InferOutput<typeof Character>;

export type System = Character['system'];
export type CharacterOf<S extends System> = Extract<Character, { system: S }>;

export const SYSTEM_NAMES: Record<System, string> = { d20: 'd20', gurps: 'GURPS' };

/** Every ruling, as Settings and groups hold them. */
export const Rulings = v.object({ d20: D20Rulings, gurps: GurpsRulings });
export type Rulings = v.InferOutput<typeof Rulings>;

export const DEFAULT_RULINGS: Rulings = { d20: DEFAULT_D20_RULINGS, gurps: DEFAULT_GURPS_RULINGS };

export { nameOf } from './common/character';
