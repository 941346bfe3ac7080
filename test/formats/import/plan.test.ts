import { describe, expect, test } from 'vitest';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { startTimer } from '~/rules/d20/time/timer';
import { noteAt } from '~/rules/notes';
import { contentsOf } from '~/schema/contents';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { sourceOf } from '~/schema/source';
import { sample } from '../../rules/d20/psionist';
import { entry, NOW, plan, telepath } from '../files';

const parsed = (contents, more = {}) => ({
  contents: contentsOf(contents),
  notes: [],
  savedAt: NOW,
  ...more,
});
const backup = (contents) => parsed(contents, { backup: true });
const group = { format: FORMAT, id: 'party', name: 'Party', rulings: DEFAULT_RULINGS, clock: 0 };

describe('a character that is already here', () => {
  const here = telepath({ privateNotes: 'A spy', groupId: 'party', binnedAt: 9 });
  here.play.spent.qp = 3;
  const incoming = telepath({ groupId: 'theirs' });
  incoming.sheet.aptitude = 2;
  const file = parsed({ characters: [incoming], journal: [entry(1)] });
  const choosing = (choice) =>
    plan([file], { characters: [here], groups: [group] }, { '0 characters mira': choice }).put;

  test('can be kept beside a copy, which takes the file’s journal', () => {
    expect(choosing('both')).toMatchObject({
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
    const { put } = plan([file], { characters: [{ ...here, copiedAt: 5 }] });
    expect(put.characters[0].copiedAt).toBe(NOW);
  });

  test('when skipped, is left alone', () => {
    expect(choosing('skip')).toEqual(contentsOf());
  });

  test('may come from an earlier file of the same batch', () => {
    expect(plan([file, undefined, file]).items.flat()).toMatchObject([
      { outcome: 'new' },
      { outcome: 'skip' },
    ]);
  });

  test.each([
    ['a later file of your own character', { updatedAt: 0 }, file, 'refresh'],
    ['an earlier file of your own character', { updatedAt: 9 }, file, 'both'],
    ['a later file of a copy that has been played since', { updatedAt: 9, copiedAt: 5 }, file, 'refresh'],
    ['an earlier file of a copy', { updatedAt: 9, copiedAt: NOW + 1 }, file, 'skip'],
    ['the same file of a copy in the bin', { updatedAt: 9, copiedAt: NOW, binnedAt: 9 }, file, 'both'],
    ['a later backup', { updatedAt: 0 }, { ...file, backup: true }, 'replace'],
    ['an earlier backup', { updatedAt: 9 }, { ...file, backup: true }, 'skip'],
  ])('has a default for %s', (_what, changes, given, outcome) => {
    expect(plan([given], { characters: [telepath(changes)] }).items).toMatchObject([[{ outcome }]]);
  });

  test.each(['refresh', 'update'])(
    'keeps the GM’s group, rulings and private notes in a %s, and asks about notes',
    (choice) => {
      const rulings = { ...here.rulings, repeatFp: 3 };
      const ours = { characters: [{ ...here, rulings, notes: 'Mine' }], groups: [group] };
      const theirs = parsed({ characters: [{ ...incoming, notes: 'Theirs' }] });
      const result = (notes) =>
        plan([theirs], ours, { '0 characters mira': choice, '0 characters mira notes': notes }).put
          .characters[0];
      const { play } = choice === 'refresh' ? incoming : here;
      expect(result()).toMatchObject({
        sheet: incoming.sheet,
        play,
        rulings,
        groupId: 'party',
        privateNotes: 'A spy',
        notes: 'Mine\n\nTheirs',
      });
      expect([result('replace').notes, result('skip').notes]).toEqual(['Theirs', 'Mine']);
    },
  );
});

test('a new character joins the group that the Table shows, on its calendar', () => {
  const { put } = plan([parsed({ characters: [telepath()] }, { groupId: 'party' })], {
    groups: [{ ...group, clock: 7_200 }],
  });
  expect(put.characters).toMatchObject([{ groupId: 'party', play: { clock: 7_200 } }]);
});

test.each([
  ['goes by the members that it has', { party: 7_200 }, 7_200],
  ['takes that of its first members', {}, 900],
])('a group with no calendar %s, in the plan itself', (_how, calendars, clock) => {
  const late = telepath({ id: 'late' });
  late.play.clock = 900;
  const { put } = plan([parsed({ characters: [telepath(), late] }, { groupId: 'party' })], {
    groups: [{ ...group, clock: null }],
    calendars,
  });
  expect(put).toMatchObject({ groups: [{ clock }], characters: [{ play: { clock } }, { play: { clock } }] });
});

test('a timer that was running in the file comes back paused', () => {
  const { character } = startTimer(sample(), 3_600, 1, 0);
  expect(plan([parsed({ characters: [character] })]).put.characters[0].play.timer).toMatchObject({
    runningSince: null,
    sat: 0,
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
      { '0 groups party': 'both', '0 characters mira': 'both' },
    );
    expect(put.characters).toMatchObject([{ id: 'new2', groupId: 'new1' }]);
    expect(put.gestalts).toEqual([{ ...gestalt, members: [{ characterId: 'new2' }] }]);
  });

  test('makes no copies because a group differs', () => {
    const characters = [telepath({ groupId: 'party' })];
    const { put } = plan([backup({ groups: [group], characters })], {
      groups: [{ ...group, name: 'Renamed' }],
      characters,
      dates: { 'groups party': NOW - 1 },
    });
    expect(put).toEqual(contentsOf({ groups: [group] }));
  });

  test('brings its rulings to a device where only a theme was picked', () => {
    const rulings = { ...DEFAULT_RULINGS, d20: { ...DEFAULT_RULINGS.d20, tiesSucceed: true } };
    const file = backup({ settings: [{ ...DEFAULT_SETTINGS, theme: 'light', rulings }] });
    const { put } = plan([file], { settings: [{ ...DEFAULT_SETTINGS, theme: 'dark' }] });
    expect(put.settings).toMatchObject([{ theme: 'dark', rulings }]);
  });

  test('takes a note that was edited later, and keeps one that was edited later here', () => {
    const note = (text, editedAt) => ({ ...entry(1), ...noteAt(0, text), editedAt });
    const written = (inFile) =>
      plan([backup({ characters: [telepath()], journal: [inFile] })], {
        characters: [telepath()],
        journal: [note('Here', 5)],
      }).put.journal;
    expect(written(note('Later', 6))).toEqual([note('Later', 6)]);
    expect(written(note('Earlier', 4))).toEqual([]);
  });
});

describe('a pack that is already here', () => {
  const pack = { format: FORMAT, id: 'p', name: 'Ours', description: '' };
  const row = (id, name = id) => ({
    format: FORMAT,
    kind: 'discipline',
    id,
    packId: 'p',
    definition: { name, keyAbility: 'int' },
  });
  const sources = [sourceOf('pack', { ...pack, entries: [row('a')] })];
  const here = { packs: [pack], library: [row('a'), row('mine')], sources };
  const file = parsed({ packs: [pack], library: [row('a', 'Changed')] });

  test.each([
    ['both', [{ id: 'new2', packId: 'new1' }], []],
    ['update', [row('a', 'Changed')], []],
    ['replace', [row('a', 'Changed')], ['mine']],
    ['skip', [], []],
  ])('%s', (choice, library, removed) => {
    expect(plan([file], here, { '0 packs p': choice })).toMatchObject({
      put: { library },
      removed: { library: removed },
    });
  });

  test('is not copied when nothing differs', () => {
    expect(plan([parsed({ packs: [pack], library: here.library.toReversed() })], here).put).toEqual(
      contentsOf(),
    );
  });
});
