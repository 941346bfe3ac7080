import { same } from '~/formats/same';
import { type JournalKey, type Tables, transact } from './db';
import { Draft, slotOf } from './draft';
import { type Belief, Guesses, WrongGuess } from './guesses';
import { type Change, type History, type Step, UNDO_DEPTH, type Written } from './history';
import { trimmed } from './images';
import { readStored } from './read';
import { keepDuePoints } from './restore-points';
import { writeChanges } from './write';

export type CommitOptions = {
  /** Names the undo step. Without it, the step takes the title of the first report recorded. */
  label?: string;
  /** Commits that follow each other with the same gesture are one undo step. */
  gesture?: string;
  /**
   * Starts each commit of the gesture from where the gesture began. Typing 14 passes through 1,
   * and a Constitution of 1 must not leave the character passed out.
   */
  amend?: boolean;
  /**
   * For what the app does by itself, such as a timer's minutes. It joins its gesture's step where that lies
   * in the stack, if nothing has changed those rows since, and so stays out of the way of Undo and Redo.
   */
  background?: boolean;
};

export type Committed<T> = Written & { value: T };

/** Leaves room to count on from any serial that a file may hold. */
const FARTHEST_AHEAD = 2 ** 52;

/** A step's images run from before its first commit to after its last. */
function joined(earlier: Change[], later: Change[]): Change[] {
  const slots = new Map(earlier.map((change) => [slotOf(change.table, change.key), change]));
  for (const change of later) {
    const slot = slotOf(change.table, change.key);
    slots.set(slot, { ...(slots.get(slot) ?? change), after: change.after });
  }
  return [...slots.values()];
}

async function stepToJoin(
  tables: Tables,
  { done, undone }: History,
  { gesture, background }: CommitOptions,
): Promise<Step | undefined> {
  const head = done.findLast((step) => step.gesture === gesture);
  const newest = head === done.at(-1) && undone.length === 0;
  const step = head && (newest || background) ? await tables.steps.get(head.id) : undefined;
  if (!step || newest) return step;
  const found = await readStored(tables, step.changes);
  return step.changes.every((change, i) => same(found[i], change.after)) ? step : undefined;
}

type Work<T> = (draft: Draft) => Promise<T> | T;

async function write<T>(
  tables: Tables,
  guesses: Guesses,
  work: Work<T>,
  options: CommitOptions,
): Promise<Committed<T>> {
  const draft = new Draft(tables, Date.now(), guesses);
  const reading = guesses.history();
  const open = options.gesture ? await stepToJoin(tables, await reading, options) : undefined;
  const amended = options.amend ? open : undefined;
  for (const { table, key, before } of amended?.changes ?? []) draft.stage(table, key, before);

  const [value, old] = await Promise.all([work(draft), reading]);
  const changes = await draft.changes();
  if (changes.length === 0) return { value, changes, history: old };

  // Entries imported from a device whose clock runs ahead must still sort before new ones.
  let serial = changes.reduce(
    (last, { table, key }) =>
      table === 'journal' ? Math.max(last, Math.min((key as JournalKey)[1], FARTHEST_AHEAD)) : last,
    Math.max(old.serial + 1, draft.now),
  );
  const id = open?.id ?? serial;
  const told = draft.entries.map((entry): Change => {
    serial++;
    return {
      table: 'journal',
      key: [entry.characterId, serial],
      before: undefined,
      after: { ...entry, serial },
    };
  });
  const retracted = (amended?.entries ?? []).map(
    (key): Change => ({ table: 'journal', key, before: undefined, after: undefined }),
  );
  const step: Step = {
    id,
    // A gesture's later commits build on its whole rows.
    changes: options.gesture ? joined(open?.changes ?? [], changes) : changes.map(trimmed),
    entries: [...(open && !amended ? open.entries : []), ...told.map((change) => change.key as JournalKey)],
  };

  const label = options.label ?? draft.entries[0]?.title ?? 'change';
  const head = { id, label, gesture: options.gesture ?? null };
  const done = open ? old.done.map((other) => (other.id === id ? head : other)) : [...old.done, head];
  const dropped = [...done.slice(0, -UNDO_DEPTH), ...(open ? [] : old.undone)].map((step) => step.id);
  const history = { ...old, done: done.slice(-UNDO_DEPTH), undone: open ? old.undone : [], serial };
  const written = [...changes, ...retracted, ...told];
  await Promise.all([
    ...writeChanges(tables, written, 'checked'),
    ...keepDuePoints(tables, changes, draft.now),
    tables.steps.put(step),
    tables.history.put(history),
    dropped.length > 0 && tables.steps.bulkDelete(dropped),
  ]);
  return { value, changes: written, history };
}

/**
 * The one write path: a single transaction reads the rows, runs `work`, and writes rows, journal and undo.
 * If storage turns out not to be as believed, nothing is written, and `work` runs again on what is there.
 */
export async function commit<T>(
  work: Work<T>,
  options: CommitOptions = {},
  belief?: Belief,
): Promise<Committed<T>> {
  try {
    return await transact('rw', async (tables) => {
      const guesses = new Guesses(tables, belief);
      try {
        return await write(tables, guesses, work, options);
      } finally {
        // A refusal may rest on a wrong guess too.
        await guesses.confirm();
      }
    });
  } catch (error) {
    if (error instanceof WrongGuess) return commit(work, options);
    throw error;
  }
}
