import { describe, expect, test } from 'vitest';
import { differences } from '~/formats/import/differences';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { contentsOf } from '~/schema/contents';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { entry, NOW, plan, telepath } from '../files';

const parsed = (contents, more = {}) => ({
  contents: contentsOf(contents),
  notes: [],
  savedAt: NOW,
  ...more,
});
const backup = (contents) => parsed(contents, { backup: true });
const group = { format: FORMAT, id: 'party', name: 'Party', rulings: DEFAULT_RULINGS };

describe('a character that is already here', () => {
  const here = telepath({ privateNotes: 'A spy', groupId: 'party', binnedAt: 9 });
  here.play.spent.qp = 3;
  const incoming = telepath({ groupId: 'theirs' });
  incoming.sheet.aptitude = 2;
  const file = parsed({ characters: [incoming], journal: [entry(1)] });
  const choosing = (choice) =>
    plan([file], { characters: [here], groups: [group] }, { '0 characters mira': choice }).put;

  test('is kept beside a copy by default, which takes the file’s journal', () => {
    expect(choosing(undefined)).toMatchObject({
      characters: [{ id: 'new1', name: 'Mira (imported)', groupId: null, copiedAt: NOW }],
      journal: [entry(1, 'new1')],
    });
  });

  test('when replaced, keeps its group and the private notes that the file left out', () => {
    const { characters, journal } = choosing('replace');
    expect(characters).toEqual([{ ...incoming, privateNotes: 'A spy', groupId: 'party' }]);
    expect(journal).toEqual([entry(1)]);
  });

  test('when updated, keeps its play state and its own journal', () => {
    const { characters, journal } = choosing('update');
    expect(characters).toEqual([{ ...here, sheet: incoming.sheet, binnedAt: null }]);
    expect(journal).toEqual([]);
  });

  test('takes the file’s date only if it is itself a copy', () => {
    const { put } = plan([{ ...file, usual: 'update' }], { characters: [{ ...here, copiedAt: 5 }] });
    expect(put.characters[0].copiedAt).toBe(NOW);
  });

  test('when skipped, is left alone', () => {
    expect(choosing('skip')).toEqual(contentsOf());
  });

  test('follows a format’s own way of updating', () => {
    const own = { ...file, usual: 'update', update: (old) => ({ ...old, notes: 'Merged' }) };
    expect(plan([own], { characters: [here] }).put.characters).toMatchObject([
      { id: 'mira', notes: 'Merged' },
    ]);
  });

  test('may come from an earlier file of the same batch', () => {
    expect(plan([file, undefined, file]).put.characters.map(({ id }) => id)).toEqual(['mira', 'new1']);
  });

  test('shows what differs', () => {
    const changed = structuredClone(incoming);
    changed.sheet.abilities[0].level = 4;
    changed.sheet.abilities.pop();
    changed.updatedAt = 77;
    changed.play.clock = 600;
    expect(differences(telepath({ groupId: 'theirs' }), changed)).toEqual([
      { where: 'Sheet › Aptitude', here: '1', file: '2' },
      { where: 'Sheet › Abilities › Suggestion › Level', here: '3', file: '4' },
      { where: 'Sheet › Abilities › TK Grab', here: 'yes', file: '—' },
      { where: 'Play state › Game clock', here: 'Day 1 · 08:00', file: 'Day 1 · 08:10' },
    ]);
  });
});

describe('a backup over existing data', () => {
  test('adds only missing journal entries to a character that is the same', () => {
    const { put } = plan([backup({ characters: [telepath()], journal: [entry(1)] })], {
      characters: [telepath()],
    });
    expect(put).toEqual(contentsOf({ journal: [entry(1)] }));
  });

  test('points its gestalts and characters at the copies that it makes', () => {
    const gestalt = { id: 'ring', name: 'mira', members: [{ characterId: 'mira' }] };
    const { put } = plan(
      [backup({ groups: [group], characters: [telepath({ groupId: 'party' })], gestalts: [gestalt] })],
      { groups: [{ ...group, name: 'Renamed' }], characters: [telepath()] },
    );
    expect(put.characters).toMatchObject([{ id: 'new2', groupId: 'new1' }]);
    expect(put.gestalts).toEqual([{ ...gestalt, members: [{ characterId: 'new2' }] }]);
  });

  test('takes the place of untouched settings, but of chosen ones only when asked', () => {
    const settings = [{ ...DEFAULT_SETTINGS, theme: 'dark' }];
    const chosen = { settings: [{ ...DEFAULT_SETTINGS, sound: false }] };
    expect(plan([backup({ settings })], { settings: [DEFAULT_SETTINGS] }).put.settings).toEqual(settings);
    expect(plan([backup({ settings })], chosen).put.settings).toEqual([]);
    expect(plan([backup({ settings })], chosen, { '0 settings settings': 'replace' }).put.settings).toEqual(
      settings,
    );
  });
});

describe('a pack that is already here', () => {
  const pack = { format: FORMAT, id: 'p', name: 'Ours', description: '' };
  const row = (id, name = id) => ({ kind: 'discipline', id, packId: 'p', definition: { name } });
  const here = { packs: [pack], library: [row('a'), row('mine')] };
  const file = parsed({ packs: [pack], library: [row('a', 'Changed')] });

  test.each([
    ['both', [{ id: 'new2', packId: 'new1' }], []],
    ['update', [row('a', 'Changed')], []],
    ['replace', [row('a', 'Changed')], ['mine']],
    ['skip', [], []],
  ])('%s', (choice, library, removedEntries) => {
    expect(plan([file], here, { '0 packs p': choice })).toMatchObject({ put: { library }, removedEntries });
  });

  test('is not copied when nothing differs', () => {
    expect(plan([parsed({ ...here, library: here.library.toReversed() })], here).put).toEqual(contentsOf());
  });
});
