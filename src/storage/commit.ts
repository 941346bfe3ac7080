import { keepDates } from './dates';
import { type JournalKey, send } from './db';
import { canJoin, joined, openStep } from './gestures';
import { type RowChange, readHistory, type Step, UNDO_DEPTH, type Written } from './history';
import { trimmed } from './images';
import { keepDuePoints } from './restore-points';
import type { StagedRows } from './staged-rows';
import { writeChanges } from './write';

export type CommitOptions = {
  /** Names the undo step. Without it, the step takes the title of the first journal entry. */
  label?: string;
  /** Commits that follow each other with the same gesture are one undo step. */
  gesture?: string;
  /**
   * Starts each commit of the gesture from where the gesture began. Typing 14 passes through 1,
   * and a Constitution of 1 must not leave the character passed out.
   */
  amend?: boolean;
  /**
   * For what goes on beside the player's actions, such as a timer's minutes. It joins its gesture's step
   * wherever that lies in the stack, if it can, and never clears Redo.
   */
  background?: boolean;
  /** False for what is not the player's doing at all, such as news from a linked tablet. It makes no undo step. */
  undoable?: boolean;
  /** False for rows that bring their own dates, as a backup's do. */
  dated?: boolean;
};

export type Committed<T> = Written & { value: T };

/** Leaves room to count on from any serial that a file may hold. */
const FARTHEST_AHEAD = 2 ** 52;

function labelOf({ entries: [first], title }: StagedRows): string {
  if (!first) return title ?? 'change';
  return first.sender ? `${first.title}, from ${first.sender}` : first.title;
}

/** The one write path. In the transaction that `rows` reads from, it runs `work` and writes rows, journal and undo. */
export async function commit<T>(
  rows: StagedRows,
  work: () => Promise<T> | T,
  { label, gesture, amend, background, undoable = true, dated = true }: CommitOptions = {},
): Promise<Committed<T>> {
  const { tables, now } = rows;
  const reading = readHistory(tables);
  const begun = gesture ? await openStep(tables, await reading, gesture, background) : undefined;
  const amended = amend ? begun : undefined;
  for (const { table, key, before } of amended?.changes ?? []) rows.restore({ table, key, after: before });

  const [value, asRead] = await Promise.all([work(), reading]);
  // Work that makes no step of its own may have pruned the stack.
  const old = undoable ? asRead : await readHistory(tables);
  const changes = await rows.changes();
  // Undo must not rewind the link's count of requests, or one would be done twice.
  const recorded = undoable ? changes.filter(({ table }) => table !== 'link') : [];
  const open = begun && canJoin(begun, recorded) ? begun : undefined;

  // Entries imported from a device whose clock runs ahead must still sort before new ones.
  const first = changes.reduce(
    (last, { table, key }) =>
      table === 'journal' ? Math.max(last, Math.min((key as JournalKey)[1], FARTHEST_AHEAD)) : last,
    Math.max(old.serial + 1, now),
  );
  const added = rows.entries.map((entry, i): RowChange => {
    const serial = first + i + 1;
    return {
      table: 'journal',
      key: [entry.characterId, serial],
      before: undefined,
      after: { ...entry, serial },
    };
  });
  const retracted = (amended?.entries ?? []).map(
    (key): RowChange => ({ table: 'journal', key, before: undefined, after: undefined }),
  );
  const written = [...changes, ...retracted, ...added];
  const unsent = writeChanges(tables, written);
  if (dated) keepDates(tables, changes, now);
  let history = recorded.length + added.length > 0 ? { ...old, serial: first + added.length } : old;

  if (recorded.length > 0) {
    const id = open?.id ?? first;
    const step: Step = {
      id,
      changes: (open ? joined(open.changes, recorded) : recorded).map(trimmed),
      entries: [
        ...(open && !amended ? open.entries : []),
        ...added.map((change) => change.key as JournalKey),
      ],
    };
    const whose = label === undefined && rows.entries[0] && { characterId: rows.entries[0].characterId };
    const head = { id, label: label ?? labelOf(rows), gesture: gesture ?? null, ...whose };
    const done = open ? old.done.map((other) => (other.id === id ? head : other)) : [...old.done, head];
    const dropped = [...done.slice(0, -UNDO_DEPTH), ...(background ? [] : old.undone)].map((step) => step.id);
    history = { ...history, done: done.slice(-UNDO_DEPTH), undone: background ? old.undone : [] };
    send(tables, 'steps', [step], dropped);
    unsent.push(...keepDuePoints(tables, changes, now));
  }
  if (history !== old) send(tables, 'history', [history]);
  await Promise.all(unsent);
  return { value, changes: written, history };
}
