// Across tablets, the jammer pays and rolls at once. The rival rolls on their own sheet, and answers.
import * as v from 'valibot';
import { flag, id, name, signedAmount } from '~/rules/common/data/fields';

export const JamChallenge = v.object({
  ability: name,
  /** All that the rival needs of the roll, so that an NPC's skill stays the GM's secret. */
  margin: signedAmount,
  /** Which of the GM's characters a player aimed at. */
  npcId: v.optional(id),
  /** For the jammer's own device, when the answer comes. */
  jammer: v.object({ characterId: id, abilityId: id, repeated: flag }),
});
export type JamChallenge = v.InferOutput<typeof JamChallenge>;

/** `stopped` is null when the rival had no such use to stop. It tells none of their numbers. */
export const JamAnswer = v.object({ challengeId: id, stopped: v.nullable(flag) });
export type JamAnswer = v.InferOutput<typeof JamAnswer>;
