import * as v from 'valibot';
import { DamageRequest, HealRequest } from './body/damage';
import { flag, gameTime, id, list, name, signedAmount, string, text, typedNumber } from './data/fields';
import { type Roller, TypedDice } from './dice/dice';
import { Effect } from './effects/effects';
import { type Outcome, QUANTITIES, Report, Roll } from './report';
import { LandRequest } from './rolls/avoidance';
import { RollRequest, rollKey } from './rolls/checks';
import { NamedModifier, SituationList } from './rolls/modifiers';
import { ACTIVITIES } from './time/time';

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

/** What any roll takes: named modifiers for this use only, situations, and totals of real dice. */
export const rollFields = {
  modifiers: v.optional(v.pipe(list(NamedModifier), v.readonly())),
  situations: SituationList,
  dice: v.optional(TypedDice),
};

/** How one target fared, for the attacker's side. */
export const LandedResult = v.object({
  target: name,
  verdict: name,
  missed: v.optional(flag),
  /** The target's own save, resistance or defence. */
  rolls: v.optional(list(Roll, 4)),
  landed: Report.entries.landed,
});
export type LandedResult = v.InferOutput<typeof LandedResult>;

const Span = v.object({
  activity: v.picklist(ACTIVITIES),
  seconds: v.union([v.literal('round'), v.number()]),
  inEncounter: v.optional(flag),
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
  command('roll', RollRequest.entries),
  command('rollDue', RollRequest.entries),
  command('waveAway', { key: rollKey }),
  command('favourite', { key: rollKey, on: flag }),
  command('damage', { damage: DamageRequest }),
  command('heal', { healing: HealRequest }),
  command('addEffect', { effect: Effect }),
  command('endEffect', { id }),
  command('adjustItem', { id, field: v.picklist(['uses', 'quantity']), delta: signedAmount }),
  command('useItem', { id }),
  command('stowItem', { id, stowed: flag }),
  command('carryItem', { id, carried: flag }),
  command('land', LandRequest.entries),
  command('landed', {
    cause: name,
    results: list(LandedResult),
  }),
  command('startTurn', {}),
  command('endTurn', {}),
  command('setCombat', { inCombat: flag }),
  command('setClock', { clock: gameTime }),
]);
export type CommonCommand = v.InferOutput<typeof CommonCommand>;
