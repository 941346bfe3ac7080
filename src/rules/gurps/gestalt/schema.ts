import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import {
  amount,
  flag,
  gameTime,
  id,
  list,
  name,
  rows,
  score,
  signedAmount,
} from '~/rules/common/data/fields';
import { NamedModifier } from '~/rules/common/rolls/modifiers';

export const MOST_MEMBERS = 100;

/** What a gestalt needs to know of someone whose sheet is elsewhere. */
export const Guest = v.object({
  name,
  /** Their highest psi skill, and their highest among the linking abilities. */
  skill: score,
  linkSkill: score,
  reach: v.picklist(['none', 'oneWay', 'twoWay']),
  familiarity: flag,
  powers: list(name),
  /** An ability's `power` matters only under ruling 16, and its `cap` only for a leader. */
  abilities: list(v.object({ name, level: score, power: v.optional(name), cap: v.optional(score) })),
});
export type Guest = v.InferOutput<typeof Guest>;

/** `natural` is null when no dice were thrown, and `level` too for a member with Gestalt Familiarity. */
export const LinkRoll = v.object({
  result: v.picklist(['success', 'failure', 'criticalFailure']),
  natural: v.nullable(score),
  level: v.nullable(signedAmount),
});
export type LinkRoll = v.InferOutput<typeof LinkRoll>;

export const Member = v.object({
  id,
  /** A stored character, or else a guest. A member whose character is gone counts as having left. */
  characterId: v.nullable(id),
  guest: v.nullable(Guest),
  modifiers: list(NamedModifier),
  /** Failures in a row, which make the next roll a repeated attempt. */
  failures: score,
  /** Null until the group links up. */
  roll: v.nullable(LinkRoll),
  /** Kept, so that those cut off do not become the gestalt when it later shrinks. */
  cutOff: flag,
});
export type Member = v.InferOutput<typeof Member>;

/** One link between two members. */
export const Bond = v.object({ fromId: id, toId: id, kind: v.picklist(['touch', 'mental']) });
export type Bond = v.InferOutput<typeof Bond>;

/** An ability that was kept up at the gestalt's level, and the members that it depends on. `base` is that level before extra effort. */
const Raised = v.object({
  leaderId: id,
  abilityId: id,
  level: amount,
  base: v.optional(amount),
  since: gameTime,
  memberIds: list(id),
});
export type Raised = v.InferOutput<typeof Raised>;

export const Gestalt = v.object({
  format: v.literal(FORMAT),
  id,
  name,
  members: v.pipe(rows(Member), v.maxLength(MOST_MEMBERS)),
  links: list(Bond),
  /** The layout that newcomers join; null once touch links have been drawn by hand. */
  shape: v.nullable(v.picklist(['line', 'circle'])),
  leaderId: v.nullable(id),
  /** To everyone's roll. */
  modifiers: list(NamedModifier),
  /** Under ruling 10, the level that the GM has typed for each ability. */
  typedLevels: list(v.object({ name, level: score })),
  kept: list(Raised),
  /** Counts the tries after the first. */
  attempt: v.optional(amount),
});
export type Gestalt = v.InferOutput<typeof Gestalt>;
