import { expect, test, vi } from 'vitest';
import { contentsOf } from '~/schema/contents';
import { reconnecting } from '~/storage/connection';
import { db } from '~/storage/db';
import { applyUndoStep } from '~/storage/undo';
import { stageImport } from '~/store/actions/import';
import { readSnapshot } from '~/store/actions/snapshot';
import { commitElsewhere } from '../device';
import { entry, telepath } from '../formats/files';

const lost = () => new DOMException('Connection to Indexed Database server lost', 'UnknownError');

const importing = (contents) => (draft) =>
  stageImport(draft, [{ contents: contentsOf(contents), notes: [], backup: true }], {}, () => 'copy');

test('work that loses its connection is tried again, unless it may already have landed', async () => {
  const early = vi.fn().mockRejectedValueOnce(lost()).mockResolvedValue('done');
  expect(await reconnecting(db, early)).toBe('done');

  const late = vi.fn(async (committing) => {
    committing();
    throw lost();
  });
  await expect(reconnecting(db, late)).rejects.toThrow('server lost');
  expect(late).toHaveBeenCalledOnce();
});

test('an import that fails part-way leaves nothing, and one that is undone leaves nothing either', async () => {
  const before = await readSnapshot();
  const journal = Array.from({ length: 1_001 }, (_, serial) => entry(serial));
  const work = importing({ characters: [telepath()], journal });
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row) {
    if (this.name === 'steps') throw new DOMException('No room', 'QuotaExceededError');
    return put.call(this, row);
  });
  await expect(commitElsewhere(work)).rejects.toThrow('No room');
  full.mockRestore();
  expect(await readSnapshot()).toEqual(before);

  await commitElsewhere(work);
  expect((await readSnapshot()).contents).toMatchObject({ characters: [telepath()], journal });
  await applyUndoStep('undo');
  expect([await db.characters.count(), await db.journal.count()]).toEqual([0, 0]);
});

test('a row of an older format is kept as a restore point before it is rewritten', async () => {
  const old = { ...telepath({ id: 'old', updatedAt: Date.now() }), format: 0 };
  await db.characters.put(old);
  await commitElsewhere((draft) => draft.put('characters', telepath({ id: 'old' })));
  expect(await db.restorePoints.toArray()).toMatchObject([
    { reason: 'Before a change of format', character: old },
  ]);
});

test('the largest serial that a file may hold leaves room for later entries', async () => {
  const last = { ...entry(Number.MAX_SAFE_INTEGER, 'late'), at: 0 };
  const { history } = await commitElsewhere(
    importing({ characters: [telepath({ id: 'late' })], journal: [last] }),
  );
  expect(Number.isSafeInteger(history.serial + 1e12)).toBe(true);
});

test('undoing a long import spares an entry that lies among its own', async () => {
  const own = entry(501, 'long');
  await commitElsewhere(importing({ characters: [telepath({ id: 'long' })], journal: [own] }));
  const journal = Array.from({ length: 1_001 }, (_, i) => entry(2 * i, 'long'));
  await commitElsewhere(importing({ characters: [telepath({ id: 'long' })], journal }));
  const stored = () => db.journal.filter(({ characterId }) => characterId === 'long').toArray();
  expect(await stored()).toHaveLength(1_002);
  await applyUndoStep('undo');
  expect(await stored()).toEqual([own]);
});
