import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { type Command, checkCommand, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice/dice';
import type { Outcome, Report } from '~/rules/common/report';
import { isRoutine } from '~/rules/encounter/commands';
import { isLinked } from '~/schema/link';
import { type ChangeOptions, change } from './change';
import type { Draft } from './engine/draft';
import { fairDie } from './engine/random';
import { stageRequest } from './link/requests';
import { stageAim } from './link/sent-aims';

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
  return outcome;
}

type DispatchOptions = ChangeOptions & {
  sender?: string;
  /** Targets on other devices, by the table's ids. What the command would do to them goes to the GM. */
  aimedAt?: string[];
};

/** Sends one command to one character. Resolves to undefined when it was refused or not saved. */
export async function dispatch(
  characterId: string,
  command: Command,
  { sender, aimedAt = [], ...options }: DispatchOptions = {},
): Promise<Report | undefined> {
  const done = await change(async (draft) => {
    const { report } = await applyCommand(draft, characterId, command, sender);
    if (aimedAt.length > 0) await stageAim(draft, characterId, { ...report, at: draft.now }, aimedAt);
    return report;
  }, options);
  return done?.value;
}
