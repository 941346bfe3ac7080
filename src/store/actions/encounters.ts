import { isEqual } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { runCommand } from '~/rules/command';
import { refuse } from '~/rules/common/refusal';
import { eventAt, type Report, report } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import type { EncounterCommand } from '~/rules/encounter/commands';
import { inOrder, type Mishap, mishapsOf } from '~/rules/encounter/mishaps';
import {
  type IsSkipped,
  join,
  newEncounter,
  nextTurn,
  placeReached,
  roundsFought,
  setHidden,
} from '~/rules/encounter/order';
import { type Encounter, findAbsentee, findFighter } from '~/rules/encounter/schema';
import { withCosts, withCounted } from '~/rules/encounter/summary';
import { type Cast, hasTurnMoved, rollInitiative, skippedIn, stepBetween } from '~/rules/encounter/turns';
import { isLinked } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { advanceCalendars } from './calendar';

const storedEncounter = async (draft: Draft, id: string): Promise<Encounter> =>
  (await runningFight(draft, id)) ?? refuse('That encounter has ended.');

const allEncounters = async (draft: Draft): Promise<Encounter[]> =>
  readable('encounters', await draft.all('encounters'));

async function castOf(draft: Draft, ids: string[]): Promise<Cast> {
  const present = (await readAll(draft, ids)).filter(({ binnedAt }) => binnedAt === null);
  return new Map(present.map((character) => [character.id, character]));
}

/** The view of a linked character may be behind, so only its own device can tell. */
function changesNothing(character: Character, command: EncounterCommand, now: number): boolean {
  if (isLinked(character.id) || (command.type === 'passTurn' && command.newRound)) return false;
  return isEqual(runCommand(character, command, { roller: fairDie, now }).character.play, character.play);
}

export type Revision = (encounter: Encounter, isSkipped: IsSkipped) => Encounter;

export type Stepped = { encounter: Encounter; mishaps: Mishap[]; turnMoved: boolean };

/** Changes the order, with all that follows for those in it, and for the `others` whom it concerns. */
async function takeStep(
  draft: Draft,
  stored: Encounter,
  revise: Revision,
  others: readonly { id: string }[] = [],
): Promise<Stepped> {
  const cast = await castOf(
    draft,
    [...stored.fighters, ...others].map(({ id }) => id),
  );
  const before = withCounted(stored, [...cast.values()]);
  const after = revise(before, skippedIn(cast));
  const { encounter: stepped, commands } = stepBetween(before, after, cast);
  if (after.round > before.round) {
    await advanceCalendars(draft, [...cast.values()], { activity: 'awake', seconds: 'round' });
  }
  const mishaps: Mishap[] = [];
  const turned: Character[] = [];
  for (const [character, command] of commands) {
    if (changesNothing(character, command, draft.now)) continue;
    const { report, character: now } = await applyCommand(draft, character.id, command);
    if (command.type === 'passTurn') turned.push(now);
    // Within a round, "after 6 seconds" would say nothing.
    mishaps.push(...mishapsOf(character, report).map((mishap) => ({ ...mishap, after: 0, when: '' })));
  }
  // What the passing round itself costs is not the doing of whoever's turn comes next.
  const encounter = withCosts(stepped, turned);
  draft.put('encounters', encounter);
  return { encounter, mishaps: inOrder(mishaps), turnMoved: hasTurnMoved(before, after) };
}

function journal(draft: Draft, character: Character, title: string, details: Partial<Report>): void {
  // A linked player's journal is on their own tablet.
  if (!isLinked(character.id))
    draft.record(character, { character, report: report('order', title, details) });
}

/** The fight that is going on at a table, if any. */
export async function runningFight(draft: Draft, id: string): Promise<Encounter | undefined> {
  const encounter = await draft.get('encounters', id);
  return encounter?.over ? undefined : encounter;
}

/** Rolls initiative for the newcomers, and puts them in the order. With no such fight, this starts it. */
export async function enter(draft: Draft, id: string, newcomers: Character[]): Promise<Encounter> {
  const others = (await allEncounters(draft)).filter((row) => row.id !== id);
  const elsewhere = new Set(others.flatMap(({ fighters }) => fighters.map((fighter) => fighter.id)));
  const busy = newcomers.find((character) => elsewhere.has(character.id));
  if (busy) refuse(`${nameOf(busy)} is already in a fight. End it first, or take them out of it.`);
  const before = (await runningFight(draft, id)) ?? newEncounter(id);
  const arriving = newcomers.filter((character) => !findFighter(before, character.id));
  const entrants = arriving.map((character) => {
    const { roll, ...entrant } = rollInitiative(character, fairDie);
    if (roll && !findAbsentee(before, character.id))
      journal(draft, character, 'Initiative', { verdict: figure(roll.total), rolls: [roll] });
    return entrant;
  });
  return (await takeStep(draft, before, (now, isSkipped) => join(now, entrants, isSkipped), arriving))
    .encounter;
}

export const enterEncounter = (id: string, characterIds: string[], label: string): Promise<unknown> =>
  change(
    async (draft) => {
      const newcomers = await readAll(draft, characterIds);
      if (newcomers.length === 0) refuse('There is nobody to fight yet. Add a character or a foe first.');
      await enter(draft, id, newcomers);
    },
    { label },
  );

/** What a change of the order is called in the journal of the one whom it moves. */
export type Move = { id: string; title: 'Initiative' | 'Delay' | 'Act now' | 'Moved in the order' };

async function journalMove(draft: Draft, { fighters }: Encounter, { id, title }: Move): Promise<void> {
  const character = await draft.character(id);
  const index = fighters.findIndex((fighter) => fighter.id === id);
  const score = figure(fighters[index]?.initiative.score ?? 0);
  const now = `Now number ${index + 1} of ${fighters.length} in the order.`;
  const isTyped = title === 'Initiative';
  const text = isTyped ? `Typed in at the Table: ${score}. ${now}` : now;
  const events = [eventAt(character.play.clock, 'info', text)];
  journal(draft, character, title, { events, ...(isTyped && { verdict: score }) });
}

/** One change of the order, with all that follows from it, as one undo step. */
export async function changeOrder(
  id: string,
  label: string,
  revise: Revision,
  move?: Move,
): Promise<Stepped | undefined> {
  const done = await change(
    async (draft) => {
      const stepped = await takeStep(draft, await storedEncounter(draft, id), revise);
      if (move) await journalMove(draft, stepped.encounter, move);
      return stepped;
    },
    { label },
  );
  return done?.value;
}

/** Goes once round the order, turn by turn, to the same point in the next round. */
export async function passRound(id: string): Promise<Stepped | undefined> {
  const done = await change(
    async (draft) => {
      const start = await storedEncounter(draft, id);
      const place = placeReached(start) ?? -Infinity;
      const onward: Revision = (now, isSkipped) => {
        const next = nextTurn(now, isSkipped);
        const isThere = now.round > start.round && (placeReached(now) ?? Infinity) >= place;
        return isThere || next.round > start.round + 1 ? now : next;
      };
      const mishaps: Mishap[] = [];
      let encounter = start;
      for (let moved = true; moved; ) {
        const stepped = await takeStep(draft, encounter, onward);
        mishaps.push(...stepped.mishaps);
        ({ encounter, turnMoved: moved } = stepped);
      }
      return { encounter, mishaps: inOrder(mishaps), turnMoved: true };
    },
    { label: 'a round of the fight' },
  );
  return done?.value;
}

/** Ends a fight, and keeps its row for the summary. */
export async function disband(draft: Draft, stored: Encounter): Promise<Encounter> {
  const ended: Revision = (now) => ({
    ...now,
    round: roundsFought(now),
    fighters: [],
    absent: [],
    currentId: null,
    over: true,
  });
  return (await takeStep(draft, stored, ended, stored.absent)).encounter;
}

export async function endEncounter(id: string): Promise<Encounter | undefined> {
  const done = await change(async (draft) => disband(draft, await storedEncounter(draft, id)), {
    label: 'ending the encounter',
  });
  return done?.value;
}

export const dismissSummary = (id: string): Promise<unknown> =>
  change(
    async (draft) => {
      if (!(await runningFight(draft, id))) draft.remove('encounters', id);
    },
    { label: 'dismissing the summary' },
  );

/** Keeps someone off the players' tablets, or shows them again. A linked character can be hidden only in a fight. */
export const hide = (character: Character, hidden: boolean): Promise<unknown> =>
  change(
    async (draft) => {
      const { id } = character;
      if (!isLinked(id)) draft.keep({ ...(await draft.character(id)), hidden });
      const fight = (await allEncounters(draft)).find((encounter) => findFighter(encounter, id));
      if (fight) draft.put('encounters', setHidden(fight, id, hidden));
    },
    { label: `${hidden ? 'hiding' : 'revealing'} ${nameOf(character)}` },
  );
