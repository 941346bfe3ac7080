import type { Character } from '~/rules/character';
import type { Roller } from '~/rules/common/dice/dice';
import type { Roll } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import type { EncounterCommand, PassTurn } from './commands';
import { endsBy, isUntied } from './handlers';
import { type Entrant, type IsSkipped, placeReached } from './order';
import type { Encounter } from './schema';
import { findAbsentee, findFighter } from './schema';
import { withEntrants } from './summary';

/** Characters by id. One that is missing has been binned, deleted or unlinked. */
export type Cast = ReadonlyMap<string, Character>;

/** Where both systems fight, d20 characters come first. */
const TIERS = { d20: 0, gurps: 1 };

export function rollInitiative(character: Character, roller: Roller): Entrant & { roll: Roll | null } {
  const { score, tieBreak, roll } = rulesOf(character).initiative(character, roller);
  return {
    id: character.id,
    hidden: character.hidden,
    initiative: { tier: TIERS[character.system], score, tieBreak, luck: roller(1_000) },
    roll,
  };
}

export const skippedIn =
  (cast: Cast): IsSkipped =>
  (id) => {
    const character = cast.get(id);
    return !character || rulesOf(character).isDead(character);
  };

/** Most turns are nothing to most of those in the fight. */
const concerns = ({ play }: Character, { to, newRound, endsOwn, startsOwn }: PassTurn): boolean =>
  newRound || endsOwn || startsOwn || play.effects.some((effect) => isUntied(effect) || endsBy(effect, to));

export const hasTurnMoved = (before: Encounter, after: Encounter): boolean =>
  after.round !== before.round || after.currentId !== before.currentId;

/** A step of an encounter: the encounter as it is to be kept, and what to tell whom, in order. */
export type Step = { encounter: Encounter; commands: [Character, EncounterCommand][] };

function joining(character: Character, before: Encounter, after: Encounter): EncounterCommand {
  const left = findAbsentee(before, character.id);
  if (!left) return { type: 'joinEncounter' };
  const leftAt = before.tallies.find(({ id }) => id === character.id)?.seen?.clock ?? character.play.clock;
  const clock = leftAt + (after.round - left.round) * rulesOf(character).round;
  return { type: 'joinEncounter', back: { clock, place: placeReached(after) } };
}

/** All that follows for the characters from any change of the order. `before` has been counted up to now. */
export function stepBetween(before: Encounter, after: Encounter, cast: Cast): Step {
  const idsIn = ({ fighters }: Encounter): Set<string> => new Set(fighters.map(({ id }) => id));
  const [were, are] = [idsIn(before), idsIn(after)];
  const newRound = after.round > before.round;
  const next = findFighter(after, after.currentId);
  const ended = newRound || findFighter(after, before.currentId)?.acted ? before.currentId : null;
  const turn = {
    from: findFighter(before, before.currentId)?.place ?? null,
    to: next?.place ?? null,
    newRound,
  };

  const involved = [...cast.values()].filter(({ id }) => were.has(id) || are.has(id));
  const leaving = { type: 'leaveEncounter', ...(!after.over && { without: { place: turn.from } }) } as const;
  const commands: Step['commands'] = [];
  for (const character of involved) {
    const { id } = character;
    if (!were.has(id)) commands.push([character, joining(character, before, after)]);
    if (!are.has(id)) commands.push([character, leaving]);
    else if (hasTurnMoved(before, after)) {
      // Someone who comes back to a delayed turn has made its rolls already.
      const startsOwn = id === next?.id && !next.begun;
      const command: PassTurn = { type: 'passTurn', ...turn, endsOwn: id === ended, startsOwn };
      if (concerns(character, command)) commands.push([character, command]);
    }
  }
  for (const { id } of after.over ? (before.absent ?? []) : []) {
    const character = cast.get(id);
    // Someone who is in combat has gone on to another fight.
    if (character && !character.play.inCombat) commands.push([character, leaving]);
  }
  const entrants = involved.filter(({ id }) => !were.has(id));
  const fighters = after.fighters.map((fighter) =>
    fighter === next ? { ...fighter, begun: true } : fighter,
  );
  return { encounter: withEntrants({ ...after, fighters }, entrants), commands };
}
