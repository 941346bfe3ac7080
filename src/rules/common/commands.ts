import * as v from 'valibot';
import type { Roller } from './dice';
import { id, list, name, string, text } from './fields';
import { NamedModifier, ROLL_NAMES } from './modifiers';
import { type Outcome, QUANTITIES } from './report';
import { ACTIVITIES } from './time';

/** What a command needs from the impure world. */
export type CommandContext = { roller: Roller; now: number };

/** One function for each type of command. */
export type Handlers<C, Command extends { type: string }> = {
  [T in Command['type']]: (
    character: C,
    command: Extract<Command, { type: T }>,
    context: CommandContext,
  ) => Outcome<C>;
};

export const command = <const T extends string, E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined> =>
  v.object({ type: v.literal(type), ...entries });

/** Any number that a player may have typed, even a slip: the rule that uses it says what is wrong with it. */
export const typedNumber = v.union([v.number(), v.nan()]);

/** What any roll takes: named modifiers for this use only, and totals of real dice. */
export const rollFields = {
  modifiers: v.optional(v.pipe(list(NamedModifier), v.readonly())),
  dice: v.optional(v.record(v.picklist(ROLL_NAMES), v.optional(typedNumber))),
};

const Span = v.object({
  activity: v.picklist(ACTIVITIES),
  seconds: v.union([v.literal('round'), v.number()]),
});

/** What a character of any system can be told to do. */
export const CommonCommand = v.variant('type', [
  command('passTime', { span: Span, inCompany: v.optional(v.boolean()) }),
  command('adjustPool', { quantity: v.picklist(QUANTITIES), by: v.number() }),
  command('correct', { key: name, to: v.number() }),
  command('release', { id }),
  command('pin', { modifier: NamedModifier }),
  command('unpin', { modifier: NamedModifier }),
  command('writeNote', { text }),
  command('rollFormula', { formula: string(200), typed: v.optional(typedNumber) }),
]);
export type CommonCommand = v.InferOutput<typeof CommonCommand>;
