import { expect, test } from 'vitest';
import { backupFiles } from '~/formats/file/write';
import { contentsOf } from '~/schema/contents';
import { sourceOf } from '~/schema/source';
import { asked, Device, readFiles, telepath } from '../files';

const file = (character, savedAt) => ({
  contents: contentsOf({ characters: [character] }),
  notes: [],
  savedAt,
});

function withCopy(changes) {
  const gm = new Device();
  gm.take(file(telepath(changes), 10));
  return [gm, gm.characters[0]];
}

test('a player’s next file brings their changes, and keeps the GM’s', () => {
  const [gm, copy] = withCopy();
  copy.sheet.attributes.st = 14;
  copy.play.spent.hp = 3;
  const levelled = telepath();
  levelled.sheet.aptitude = 2;
  const planned = gm.take(file(levelled, 20));
  expect([planned.items[0][0].outcome, asked(planned)]).toEqual(['update', []]);
  expect(gm.characters).toMatchObject([
    { sheet: { aptitude: 2, attributes: { st: 14 } }, play: { spent: { hp: 3 } } },
  ]);
});

test.each([
  ['Old.', 'Old. More.', 'Old. More.'],
  ['Old. The GM’s.', 'Old.', 'Old. The GM’s.'],
  ['Old. The GM’s.', 'Old. More.', 'Old. The GM’s.\n\nMore.'],
  ['First.\nOld.', 'New. Old. More.', 'First.\nOld.\n\nNew. More.'],
])('notes of “%s” here and “%s” in the file become “%s”', (mine, theirs, after) => {
  const [gm, copy] = withCopy({ notes: 'Old.' });
  copy.notes = mine;
  gm.take(file(telepath({ notes: theirs }), 20));
  expect(gm.characters[0].notes).toBe(after);
});

test('private notes that were included arrive beside the GM’s, once', () => {
  const [gm, copy] = withCopy();
  copy.privateNotes = 'A spy.';
  for (const [at, privateNotes] of [
    [20, 'Afraid.'],
    [30, ''],
    [40, 'Afraid.'],
  ]) {
    gm.take(file(telepath({ privateNotes }), at));
    expect(gm.characters[0].privateNotes).toBe('A spy.\n\nAfraid.');
  }
});

test('a copy that comes back is merged, though a hit point was changed here meanwhile', () => {
  const own = telepath({ updatedAt: 50 });
  own.play.spent.hp = 1;
  own.sheet.dr = 2;
  const player = new Device({ characters: [own], sources: [sourceOf('exported', telepath(), 10)] });
  const returning = telepath({ copiedAt: 10, updatedAt: 30 });
  returning.sheet.budget += 5;
  returning.play.clock = 3_600;
  expect(player.take(file(returning, 40)).items).toMatchObject([[{ outcome: 'refresh' }]]);
  expect(player.characters).toMatchObject([
    { copiedAt: null, sheet: { dr: 2, budget: returning.sheet.budget }, play: { clock: 3_600 } },
  ]);
  player.characters[0].updatedAt = 60;
  expect(player.take(file(returning, 40)).items).toMatchObject([[{ outcome: 'skip' }]]);
});

test('a backup carries what was remembered, and a character put back from an older one forgets it', async () => {
  const [gm] = withCopy();
  const restored = new Device();
  restored.take((await readFiles(backupFiles(contentsOf(gm), [], 20)))[0]);
  expect(restored.sources).toEqual(gm.sources);

  const [older] = await readFiles(
    backupFiles(contentsOf({ characters: [telepath({ notes: 'Then' })] }), [], 5),
  );
  restored.take(older, { '0 characters mira': 'replace' });
  expect(restored.sources).toEqual([]);
});
