import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { type Command, checkCommand, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice/dice';
import type { Outcome, Report } from '~/rules/common/report';
import { isRoutine } from '~/rules/encounter/commands';
import { findFighter } from '~/rules/encounter/schema';
import { withCounted } from '~/rules/encounter/summary';
import { isLinked } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { type ChangeOptions, change } from './change';
import type { Draft } from './engine/draft';
import { fairDie } from './engine/random';
import { stageRequest } from './link/requests';

/** A fight is counted turn by turn, which would miss what is lost and healed within one. */
async function countAround(draft: Draft, before: Character, after: Character): Promise<void> {
  for (const { id } of readable('encounters', await draft.tables.encounters.toArray())) {
    const encounter = await draft.get('encounters', id);
    if (encounter && findFighter(encounter, before.id)) {
      draft.put('encounters', withCounted(encounter, [before, after]));
    }
  }
}

/**
 * Runs a command on a stored character, as part of a larger change. `sender` is null on the owner's own device.
 * For a linked character, the command waits as a request, and the outcome is only what is expected of it.
 */
export async function applyCommand(
  draft: Draft,
  characterId: string,
  command: Command,
  sender: string | null = null,
  roller: Roller = fairDie,
): Promise<Outcome<Character>> {
  const character = await draft.character(characterId);
  const checked = checkCommand(character, command);
  if (isLinked(characterId)) return stageRequest(draft, character, checked, roller);
  const outcome = runCommand(character, checked, { roller, now: draft.now });
  if (!isRoutine(command, outcome.report)) draft.record(character, outcome, sender);
  else if (!isEqual(character.play, outcome.character.play)) {
    draft.keep(outcome.character);
    draft.title ??= sender ? `${outcome.report.title}, from ${sender}` : outcome.report.title;
  }
  if (outcome.report.events.some(({ kind }) => kind === 'healed')) {
    await countAround(draft, character, outcome.character);
  }
  return outcome;
}

/** Sends one command to one character. Resolves to undefined when it was refused or not saved. */
export async function dispatch(
  characterId: string,
  command: Command,
  { sender, ...options }: ChangeOptions & { sender?: string } = {},
): Promise<Report | undefined> {
  const done = await change((draft) => applyCommand(draft, characterId, command, sender), options);
  return done?.value.report;
}
