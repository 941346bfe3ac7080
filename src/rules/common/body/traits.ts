import * as v from 'valibot';
import { id, name, text } from '~/rules/common/data/fields';
import { type Change, Changes } from '~/rules/common/effects/effects';

/** An advantage, a feat or a special quality. With no changes it is a note. */
export const Trait = v.object({ id, name, notes: text, changes: v.optional(Changes) });
export type Trait = v.InferOutput<typeof Trait>;

export const newTrait = (given: Pick<Trait, 'id' | 'name'> & Partial<Trait>): Trait => ({
  notes: '',
  ...given,
});

/** A trait that Mindkeep knows, for a player or an importer to start from. */
export type StockTrait = {
  name: string;
  notes: string;
  /** For one that comes in levels or amounts: the one to start at. */
  level?: number;
  /** What the player supplies as `detail`, such as an energy, and an example of it. */
  asks?: { label: string; example: string; optional?: boolean };
  /** GURPS: the points for one level. */
  points?: number;
  changes(level: number, detail: string): Change[];
};
