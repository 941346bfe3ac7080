import * as v from 'valibot';
import { rollFields } from '~/rules/common/commands';
import { flag, id, list, name } from '~/rules/common/data/fields';
import { DISTRACTIONS, type DistractionKind } from './concentration';
import { COMPONENTS } from './power';

/** What the player says about one use of a power. All but the power may be left out. */
export const ActivationRequest = v.object({
  powerId: id,
  /** Use a power that is already maintained, at no cost. A granted power is always applied. */
  apply: v.optional(flag),
  /** For a power whose roll is optional: what it is rolled against this time. */
  against: v.optional(v.picklist(['nothing', 'ac', 'dc', 'opposed'])),
  /** In feet. */
  distance: v.optional(v.number()),
  /** The target's AC, the task's DC or the opponent's total. Left out, the power's fixed DC is used. */
  dc: v.nullish(v.number()),
  /** For an opposed roll with no total given: the opponent's d20 is rolled and this is added. */
  opponentBonus: v.nullish(v.number()),
  /** The target's bonus to the power's saving throw, for the odds that they fail it. */
  targetSave: v.nullish(v.number()),
  /** One of the `dc` values in FAMILIARITY. */
  familiarity: v.optional(v.number()),
  missing: v.optional(v.pipe(list(v.picklist(COMPONENTS)), v.readonly())),
  drainAdjustment: v.optional(v.number()),
  distraction: v.nullish(
    v.object({
      kind: v.picklist(Object.keys(DISTRACTIONS) as DistractionKind[]),
      amount: v.optional(v.number()),
    }),
  ),
  /** Foes who threaten the character. `id` is for one who is a stored character. */
  threats: v.optional(v.pipe(list(v.object({ name, isTarget: flag, id: v.optional(id) })), v.readonly())),
  take: v.nullish(v.picklist([10, 20])),
  subject: v.optional(v.string()),
  ...rollFields,
});
export type ActivationRequest = v.InferOutput<typeof ActivationRequest>;
