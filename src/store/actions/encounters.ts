import { isEqual } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { runCommand } from '~/rules/command';
import { refuse } from '~/rules/common/refusal';
import { eventAt, type Report, report } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import type { EncounterCommand } from '~/rules/encounter/commands';
import { inOrder, type Mishap, mishapsOf } from '~/rules/encounter/mishaps';
import { type IsSkipped, join, newEncounter } from '~/rules/encounter/order';
import type { Encounter } from '~/rules/encounter/schema';
import { findFighter } from '~/rules/encounter/schema';
import { type Cast, hasTurnMoved, rollInitiative, skippedIn, stepBetween } from '~/rules/encounter/turns';
import { isLinked } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { asExpected } from '~/store/link/expected';
import { isCharacter, useStore } from '~/store/store';
import { advanceCalendars } from './calendar';

const storedEncounter = async (draft: Draft, id: string): Promise<Encounter> =>
  (await draft.get('encounters', id)) ?? refuse('That encounter has ended.');

/**
 * A turn touches few of those who fight, so the mirror says which, and spares reading the rest.
 * The commands themselves run on the stored rows.
 */
async function castOf(draft: Draft, { fighters }: Encounter, newcomers: Character[] = []): Promise<Cast> {
  const { characters } = useStore.getState();
  const ids = fighters.map(({ id }) => id);
  const unseen = ids.filter((id) => !characters.has(id));
  const all = [...ids.map((id) => characters.get(id)).filter(isCharacter), ...(await readAll(draft, unseen))];
  const present = [...all, ...newcomers].filter(({ binnedAt }) => binnedAt === null);
  return new Map((await asExpected(draft, present)).map((character) => [character.id, character]));
}

/** The view of a linked character may be behind, so only its own device can tell. */
function changesNothing(character: Character, command: EncounterCommand, now: number): boolean {
  if (isLinked(character.id) || (command.type === 'passTurn' && command.newRound)) return false;
  return isEqual(runCommand(character, command, { roller: fairDie, now }).character.play, character.play);
}

type Stepped = { encounter: Encounter; mishaps: Mishap[]; turnMoved: boolean };

async function takeStep(draft: Draft, before: Encounter, after: Encounter, cast: Cast): Promise<Stepped> {
  const { encounter, commands } = stepBetween(before, after, cast);
  const needed = commands.filter(([character, command]) => !changesNothing(character, command, draft.now));
  await draft.prefetch(
    'characters',
    needed.map(([{ id }]) => id),
  );
  if (after.round > before.round) {
    await advanceCalendars(draft, [...cast.values()], { activity: 'awake', seconds: 'round' });
  }
  const mishaps: Mishap[] = [];
  for (const [character, command] of needed) {
    const { report } = await applyCommand(draft, character.id, command);
    // Within a round, "after 6 seconds" would say nothing.
    mishaps.push(...mishapsOf(character, report).map((mishap) => ({ ...mishap, after: 0 })));
  }
  draft.put('encounters', encounter);
  return { encounter, mishaps: inOrder(mishaps), turnMoved: hasTurnMoved(before, after) };
}

function journalInitiative(draft: Draft, character: Character, score: number, how: Partial<Report>): void {
  // A linked player's journal is on their own tablet.
  if (isLinked(character.id)) return;
  draft.record(character, {
    character,
    report: report('roll', 'Initiative', { verdict: figure(score), ...how }),
  });
}

/** Rolls initiative for the newcomers, and puts them in the order. With no such encounter, this starts it. */
export async function enter(draft: Draft, id: string, newcomers: Character[], hidden = false): Promise<void> {
  const others = readable('encounters', await draft.tables.encounters.toArray()).filter(
    (row) => row.id !== id,
  );
  const elsewhere = new Set(others.flatMap(({ fighters }) => fighters.map((fighter) => fighter.id)));
  const busy = newcomers.find((character) => elsewhere.has(character.id));
  if (busy) {
    refuse(`${nameOf(busy)} is already in a fight. Choose that group, or Everyone, and end it first.`);
  }
  const before = (await draft.get('encounters', id)) ?? newEncounter(id);
  const cast = await castOf(draft, before, newcomers);
  const entrants = newcomers.map((character) => {
    const { roll, ...entrant } = rollInitiative(character, fairDie);
    if (roll && !findFighter(before, character.id))
      journalInitiative(draft, character, roll.total, { rolls: [roll] });
    return { ...entrant, hidden };
  });
  await takeStep(draft, before, join(before, entrants, skippedIn(cast)), cast);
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

export type Revision = (encounter: Encounter, isSkipped: IsSkipped) => Encounter;

async function journalTyped(draft: Draft, encounter: Encounter, id: string): Promise<void> {
  const character = await draft.character(id);
  const events = [eventAt(character.play.clock, 'info', 'Typed in at the Table.')];
  const fighter = findFighter(encounter, id);
  if (fighter) journalInitiative(draft, character, fighter.initiative.score, { events });
}

/**
 * One change of the order, with all that follows from it, as one undo step. `typedId` is of someone whose
 * initiative was typed in, which their journal records as it does a roll.
 */
export async function changeOrder(
  id: string,
  label: string,
  revise: Revision,
  typedId?: string,
): Promise<Stepped | undefined> {
  const done = await change(
    async (draft) => {
      const before = await storedEncounter(draft, id);
      const cast = await castOf(draft, before);
      const after = revise(before, skippedIn(cast));
      if (typedId) await journalTyped(draft, after, typedId);
      return takeStep(draft, before, after, cast);
    },
    { label },
  );
  return done?.value;
}

/** Resolves to the encounter as it ended, with its last tallies. */
export async function disband(draft: Draft, before: Encounter): Promise<Encounter> {
  const after = { ...before, fighters: [], currentId: null };
  const { encounter } = await takeStep(draft, before, after, await castOf(draft, before));
  draft.remove('encounters', before.id);
  return encounter;
}

export async function endEncounter(id: string): Promise<Encounter | undefined> {
  const done = await change(async (draft) => disband(draft, await storedEncounter(draft, id)), {
    label: 'ending the encounter',
  });
  return done?.value;
}
