import type { Character } from '~/rules/character';
import { report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { readRow } from '~/schema/migrate';
import { type CommitOptions, type Committed, commit } from '~/storage/commit';
import { transact } from '~/storage/db';
import { applyUndoStep, type Direction } from '~/storage/undo';
import { settleGestalts } from '~/store/gestalt/settle-gestalts';
import { showAlert } from '~/store/store';
import { Draft } from './draft';
import { newId } from './random';
import { publish, save } from './save';
import { asSitting, creditOwed } from './timer-minutes';

export type ChangeOptions = CommitOptions & {
  /** The wall time of the change, for a caller that must know it beforehand. */
  now?: number;
  /** Nobody at this device asked for it, so any alert stays showing. */
  quiet?: boolean;
};

type Work<T> = (draft: Draft) => Promise<T> | T;

async function write<T>(
  work: Work<T>,
  { now = Date.now(), ...options }: ChangeOptions,
): Promise<Committed<T>> {
  const committed = await transact('rw', (tables) => {
    const draft = new Draft(tables, now);
    const settled = async (): Promise<T> => {
      const value = await work(draft);
      await settleGestalts(draft);
      return value;
    };
    return commit(draft, settled, options);
  });
  return publish(committed, 'checked');
}

/** Aborts a change that read a character whose timer has run on. */
class TimeOwed extends Error {
  constructor(readonly timers: ReadonlyMap<string, number>) {
    super();
  }
}

/** A timer runs whether or not a page shows it, so its minutes are credited, in its own undo step, before anything else. */
async function writeAfterCrediting<T>(work: Work<T>, options: ChangeOptions): Promise<Committed<T>> {
  try {
    return await write(async (draft) => {
      const working = Promise.resolve(draft).then(work);
      // A refusal may rest on the missing minutes too.
      await working.catch(() => {});
      if (draft.owed.size > 0) throw new TimeOwed(draft.owed);
      return working;
    }, options);
  } catch (error) {
    if (!(error instanceof TimeOwed)) throw error;
    for (const [id, startedAt] of error.timers) {
      await write((draft) => creditOwed(draft, id), { ...asSitting(id, startedAt), background: true });
    }
    return write(work, options);
  }
}

/** Any change to any rows, as one transaction and one undo step. `work` may be run twice. */
export const change = <T>(work: Work<T>, options: ChangeOptions = {}): Promise<{ value: T } | undefined> =>
  save(() => writeAfterCrediting(work, options), options.background || options.quiet);

/** Enough of a character to find the stored one. A page's own copy may be behind, so no rule runs on it. */
export type Ref<S extends Character['system']> = { id: string; system: S };

let visit: string | undefined;

/** Leaving a field ends its undo step. */
export function leaveField(): void {
  visit = undefined;
}

/** Options that make all the keystrokes in one field one undo step. Each must set the field outright. */
export function typing(field: string): ChangeOptions {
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

const hasTimer = (row: unknown): boolean => !!(row as { play?: { timer?: unknown } }).play?.timer;

/** A timer that came back running would at once credit again the minutes that were just undone. */
export const paused = (row: unknown): unknown =>
  hasTimer(row) && readRow('characters', row).success
    ? rulesOf(row as Character).pause(row as Character)
    : row;

export async function step(direction: Direction): Promise<void> {
  const result = await save(async () => publish(await applyUndoStep(direction, paused), 'unchecked'));
  if (result?.stale) showAlert(`Could not ${direction} ${result.stale}: what it changed has changed since.`);
}
