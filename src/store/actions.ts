import type { Character, CharacterOf, System } from '~/rules/character';
import type { Roller } from '~/rules/common/dice';
import { Refusal } from '~/rules/common/refusal';
import { type Outcome, type Report, report } from '~/rules/common/report';
import type { CommitOptions } from '~/storage/commit';
import type { Draft } from '~/storage/draft';
import type { Written } from '~/storage/history';
import type { Direction } from '~/storage/undo';
import type { Trust } from '~/storage/write';
import { fairDie, newId } from './chance';
import { reportFailedWrite } from './faults';
import { refresh } from './load';
import { enqueue } from './queue';
import { showAlert, useStore } from './store';
import { tellOtherTabs } from './tabs';

type Writing = typeof import('./writing');
let writing: Writing | undefined;

/** The first screen only reads, so the code that writes arrives just after it. */
export async function prepareToWrite(): Promise<Writing> {
  writing ??= await import('./writing');
  return writing;
}

let pending = 0;

/** Resolves to undefined when the change was refused or not saved; the player has then been told why. */
function save<W extends Written>(
  transaction: (code: Writing) => Promise<W>,
  trust: Trust,
  background = false,
): Promise<W | undefined> {
  pending++;
  const before = useStore.getState().save;
  useStore.setState(background ? { save: 'saving' } : { save: 'saving', alert: null });
  return enqueue(async () => {
    try {
      const code = await prepareToWrite();
      const written = await transaction(code);
      useStore.setState((state) => ({
        ...code.mirrored(state, written, trust),
        save: pending > 1 ? 'saving' : 'saved',
      }));
      tellOtherTabs(written.changes);
      return written;
    } catch (error) {
      if (pending === 1) useStore.setState({ save: before === 'failed' ? 'failed' : 'saved' });
      reportFailedWrite(error);
      // A connection can drop just after a write lands. If this read fails too, the player already knows.
      if (!(error instanceof Refusal)) refresh().catch(() => {});
      return undefined;
    } finally {
      pending--;
    }
  });
}

/** Any change to any rows, as one transaction and one undo step. */
export const change = <T>(
  work: (draft: Draft) => Promise<T> | T,
  options?: CommitOptions,
): Promise<{ value: T } | undefined> =>
  save(
    ({ commit, belief }) => commit(work, options, belief(useStore.getState())),
    'checked',
    options?.background,
  );

/** Enough of a character to find the stored one. A page's own copy may be behind, so no rule runs on it. */
export type Ref<S extends System> = { id: string; system: S };

export type Rule<S extends System> = (character: CharacterOf<S>, roller: Roller) => Outcome<CharacterOf<S>>;

/** Runs one rule on one character. */
export async function act<S extends System>(
  { id, system }: Ref<S>,
  rule: Rule<S>,
  options?: CommitOptions,
): Promise<Report | undefined> {
  const done = await change(async (draft) => {
    const character = await draft.character(id, system);
    const outcome = rule(character, fairDie);
    draft.record(character, outcome);
    return outcome.report;
  }, options);
  return done?.value;
}

let visit: string | undefined;

/** Leaving a field ends its undo step. */
export function leaveField(): void {
  visit = undefined;
}

/** Options that make all the keystrokes in one field one undo step. Each must set the field outright. */
export function typing(field: string): CommitOptions {
  visit ??= newId();
  return { gesture: `${visit} ${field}`, amend: true };
}

/** Stores a new character, and resolves to its id. */
export async function addCharacter(character: Character): Promise<string | undefined> {
  const done = await change((draft) => draft.record(null, { character, report: report('data', 'Created') }), {
    label: `creating ${character.name}`,
  });
  return done && character.id;
}

export async function step(direction: Direction): Promise<void> {
  const result = await save(({ applyUndoStep }) => applyUndoStep(direction), 'unchecked');
  if (result?.stale) showAlert(`Could not ${direction} ${result.stale}: what it changed has changed since.`);
}
