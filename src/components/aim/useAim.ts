import { type Character, nameOf } from '~/rules/character';
import type { Command } from '~/rules/command';
import { LIMITS } from '~/rules/common/data/limits';
import type { Report } from '~/rules/common/report';
import { counted, listed } from '~/rules/common/words';
import { dispatch } from '~/store/dispatch';
import { useCharacters } from '~/store/useCharacters';
import { useKeptState } from '~/ui/useKeptState';

/** Stored characters, or else anyone or anything by name. `tableIds` are the named ones at a linked table. */
export type AimChoice = {
  ids: string[];
  name: string;
  tableIds?: string[] /** In a full attack: each roll's target, where that is not the first. */;
  swingIds?: Record<number, string>;
};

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

/** What a character's weapons share in place of a name, so that the aim stays from one attack to the next. */
export const WEAPONS = '(weapons)';

/** Whom one roll of a full attack is made against. */
export const targetOfSwing = <C extends Character>(
  targets: C[],
  swingId: string | undefined,
): C | undefined => targets.find(({ id }) => id === swingId) ?? targets[0];

/** Whom a character aims one power at, known by its name, or their `WEAPONS`. The aim stays until it is changed. */
export function useAim<C extends Character>(self: C, cause: string): Aim<C> {
  const [choice, set] = useKeptState(`aim ${self.id} ${cause}`, NOBODY, 'evening');
  const targets = useCharacters(choice.ids).filter(
    (other): other is C => other.system === self.system && other.binnedAt === null,
  );
  return {
    choice,
    set,
    targets,
    only: targets.length === 1 ? targets[0] : undefined,
    subject: targets.length > 0 ? namesOf(targets) : choice.name.trim(),
    dispatch: (command) => dispatch(self.id, command, { aimedAt: choice.tableIds }),
  };
}
