import type { Character } from '~/rules/character';
import type { CommandContext, CommonCommand, Handlers } from '~/rules/common/commands';
import type { ActiveEffect } from '~/rules/common/effects/effects';
import { type GameEvent, type Outcome, report } from '~/rules/common/report';
import type { EncounterCommand, PassTurn } from './commands';

type Run = (character: Character, command: CommonCommand, context: CommandContext) => Outcome<Character>;

/** An effect that is measured in rounds, and has not yet been tied to the turn on which it began. */
export const isUntied = ({ lasts, turn }: ActiveEffect): boolean => lasts?.unit === 'round' && turn === null;

/** An effect whose rounds are over, and whose turn has come by the time the order reaches `place`. */
export const endsBy = ({ endsIn, turn }: ActiveEffect, place: number | null): boolean =>
  endsIn === 0 && turn !== null && place !== null && turn <= place;

/** Several commands on one character, told as one report. */
class Sequence {
  readonly #events: GameEvent[] = [];

  constructor(
    private character: Character,
    private readonly run: (character: Character, command: CommonCommand) => Outcome<Character>,
  ) {}

  apply(command: CommonCommand): void {
    const { character, report } = this.run(this.character, command);
    this.character = character;
    this.#events.push(...report.events);
  }

  endEffects(place: number | null): void {
    const due = this.character.play.effects.filter((effect) => endsBy(effect, place));
    for (const { id } of due) this.apply({ type: 'endEffect', id });
  }

  tieEffects(which: (effect: ActiveEffect) => boolean, turn: number | null): void {
    const { play } = this.character;
    const effects = play.effects.map((effect) => (which(effect) ? { ...effect, turn } : effect));
    this.character = { ...this.character, play: { ...play, effects } } as Character;
  }

  /** Out of a fight, effects go by the clock alone. */
  untieEffects(): void {
    this.endEffects(Infinity);
    this.tieEffects(() => true, null);
  }

  passRounds(seconds: number | 'round'): void {
    this.endEffects(Infinity);
    this.apply({ type: 'passTime', span: { activity: 'awake', seconds, inEncounter: true } });
  }

  outcome(title: string): Outcome<Character> {
    return { character: this.character, report: report('time', title, { events: this.#events }) };
  }
}

function passTurn(
  sequence: Sequence,
  { from, to, newRound, endsOwn, startsOwn }: PassTurn,
): Outcome<Character> {
  sequence.tieEffects(isUntied, from);
  if (endsOwn) sequence.apply({ type: 'endTurn' });
  if (newRound) sequence.passRounds('round');
  sequence.endEffects(to);
  if (startsOwn) sequence.apply({ type: 'startTurn' });
  return sequence.outcome(newRound ? 'New round' : 'Next turn');
}

/** Each is made of the common commands, which `run` carries out. */
export function encounterHandlers(run: Run): Handlers<Character, EncounterCommand> {
  const begin = (character: Character, context: CommandContext): Sequence =>
    new Sequence(character, (now, command) => run(now, command, context));
  return {
    joinEncounter(character, { back }, context) {
      const sequence = begin(character, context);
      sequence.apply({ type: 'setCombat', inCombat: true });
      if (!back) sequence.untieEffects();
      else if (back.clock > character.play.clock) sequence.passRounds(back.clock - character.play.clock);
      sequence.endEffects(back?.place ?? null);
      return sequence.outcome('Joined a fight');
    },
    leaveEncounter(character, { without }, context) {
      const sequence = begin(character, context);
      if (without) sequence.tieEffects(isUntied, without.place);
      else sequence.untieEffects();
      sequence.apply({ type: 'setCombat', inCombat: false });
      return sequence.outcome('Left the fight');
    },
    passTurn: (character, command, context) => passTurn(begin(character, context), command),
    passUntil(character, { clock, activity }, context) {
      const seconds = clock - character.play.clock;
      if (seconds <= 0) return { character, report: report('time', 'No time passed') };
      return run(character, { type: 'passTime', span: { activity, seconds }, inCompany: true }, context);
    },
  };
}
