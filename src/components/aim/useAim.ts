import { type Character, nameOf } from '~/rules/character';
import type { Command } from '~/rules/command';
import { LIMITS } from '~/rules/common/data/limits';
import type { Report } from '~/rules/common/report';
import { counted, listed } from '~/rules/common/words';
import { dispatchAimed } from '~/store/link/aims';
import { useCharacters } from '~/store/useCharacters';
import { useKeptState } from '~/ui/useKeptState';

/** Stored characters, or else anyone or anything by name. `tableIds` are the named ones at a linked table. */
export type AimChoice = { ids: string[]; name: string; tableIds?: string[] };

export type Aim<C extends Character> = {
  choice: AimChoice;
  set: (choice: AimChoice) => void;
  /** As they are now, so that their numbers are never stale. */
  targets: C[];
  /** The target, when there is just one. Its numbers then go into the roll. */
  only: C | undefined;
  /** Whom the journal names. Empty with no aim. */
  subject: string;
  /** Dispatches the action. What it would do to someone on another device goes to the GM. */
  dispatch: (command: Command) => Promise<Report | undefined>;
};

export const NOBODY: AimChoice = { ids: [], name: '' };

export function namesOf(characters: readonly { name: string }[]): string {
  const names = listed(characters.map(nameOf));
  return characters.length > 3 || names.length > LIMITS.name ? counted(characters.length, 'target') : names;
}

/** Whom a character aims one power or attack at, known by its name. The aim stays until it is changed. */
export function useAim<C extends Character>(self: C, cause: string): Aim<C> {
  const [choice, set] = useKeptState(`aim ${self.id} ${cause}`, NOBODY);
  const targets = useCharacters(choice.ids).filter(
    (other): other is C => other.system === self.system && other.binnedAt === null,
  );
  return {
    choice,
    set,
    targets,
    only: targets.length === 1 ? targets[0] : undefined,
    subject: targets.length > 0 ? namesOf(targets) : choice.name.trim(),
    dispatch: (command) => dispatchAimed(self.id, command, choice.tableIds ?? []),
  };
}
