import * as v from 'valibot';
import { type Character, nameOf } from './character';
import { type CommandContext, CommonCommand, type Handlers } from './common/commands';
import { memoizeByObject } from './common/data/memoize-by-object';
import { refuse } from './common/refusal';
import { type Outcome, report } from './common/report';
import type { SystemRules } from './common/system';
import type { D20Command } from './d20/commands';
import { rollInTray } from './dice-tray';
import { addEffect, checkEffect, endEffect } from './effects';
import { EncounterCommand } from './encounter/commands';
import { withCounters } from './encounter/counters';
import { encounterHandlers } from './encounter/handlers';
import { setFavourite } from './favourites';
import { adjustItem, carryItem, spendItem, stowItem } from './gear';
import type { GurpsCommand } from './gurps/commands';
import { land, recordLanding } from './landing';
import { writeNote } from './notes';
import { pin, unpin } from './pins';
import { rulesOf } from './systems';

/** Everything that can happen to a character in play. It carries intent, and never a replacement character. */
export type Command = CommonCommand | EncounterCommand | D20Command | GurpsCommand;

const COMMON_HANDLERS: Handlers<Character, CommonCommand> = {
  passTime: (character, { span, inCompany }, { roller }) =>
    rulesOf(character).passTime(character, span, inCompany, roller),
  adjustPool: (character, { quantity, by }) => rulesOf(character).adjustPool(character, quantity, by),
  correct(character, { key, to }) {
    const corrections = rulesOf(character).corrections(character);
    const { label, value, adjust } =
      corrections.find((correction) => correction.key === key) ??
      refuse('That is no longer there to correct.');
    return to === value ? { character, report: report('pool', `${label} unchanged`) } : adjust(to - value);
  },
  release: (character, { id }) => rulesOf(character).release(character, id),
  pin: (character, { modifier }) => pin(character, modifier),
  unpin: (character, { modifier }) => unpin(character, modifier),
  writeNote: (character, { text }) => writeNote(character, text),
  rollFormula: (character, { formula, typed }, { roller }) => ({
    character,
    report: rollInTray(formula, roller, typed),
  }),
  roll: (character, request, { roller }) => rulesOf(character).roll(character, request, roller),
  rollDue: (character, request, { roller }) => rulesOf(character).rollDue(character, request, roller),
  waveAway: (character, { key }) => rulesOf(character).waveAway(character, key),
  favourite: (character, { key, on }) => setFavourite(character, key, on),
  damage: (character, { damage }) => rulesOf(character).damage(character, damage),
  heal: (character, { healing }) => rulesOf(character).heal(character, healing),
  addEffect: (character, { effect }) => addEffect(character, checkEffect(character, effect)),
  endEffect: (character, { id }) => endEffect(character, id),
  adjustItem: (character, { id, field, delta }) => adjustItem(character, id, field, delta),
  useItem: (character, { id }) => spendItem(character, id),
  stowItem: (character, { id, stowed }) => stowItem(character, id, stowed),
  carryItem: (character, { id, carried }) => carryItem(character, id, carried),
  land: (character, request, { roller }) => land(character, request, roller),
  landed: (character, { cause, results }) => recordLanding(character, cause, results),
  startTurn: (character) => rulesOf(character).startTurn(character),
  endTurn: (character) => rulesOf(character).endTurn(character),
  setCombat: (character, { inCombat }) => rulesOf(character).setCombat(character, inCombat),
  setClock: (character, { clock }) => rulesOf(character).setClock(character, clock),
};

const ENCOUNTER_HANDLERS = encounterHandlers(runCommand);

/** A system's own commands, joined with those that every system has. */
const withCommon = memoizeByObject(({ schema, handlers }: SystemRules<Character>['commands']) => ({
  schema: v.variant('type', [CommonCommand, EncounterCommand, schema]),
  handlers: { ...COMMON_HANDLERS, ...ENCOUNTER_HANDLERS, ...handlers } as object,
}));

const refuseAsForeign = (character: Character): never => refuse(`${nameOf(character)} plays by other rules.`);

/** Refuses a command that the character's system lacks, or whose fields are out of range. */
export function checkCommand(character: Character, command: Command): Command {
  const parsed = v.safeParse(withCommon(rulesOf(character).commands).schema, command);
  if (parsed.success) return parsed.output as Command;
  const field = v.getDotPath(parsed.issues[0]);
  return field === 'type'
    ? refuseAsForeign(character)
    : refuse(`Nothing was changed: “${field}” is out of range.`);
}

type Handler<C> = (character: C, command: Command, context: CommandContext) => Outcome<C>;

/** What a command does. The action and its preview both run this. */
export function runCommand<C extends Character>(
  character: C,
  command: Command,
  context: CommandContext,
): Outcome<C> {
  const { handlers } = withCommon(rulesOf(character).commands);
  const handler =
    (handlers as Partial<Record<Command['type'], Handler<C>>>)[command.type] ?? refuseAsForeign(character);
  return withCounters(character, command, handler(character, command, context));
}
