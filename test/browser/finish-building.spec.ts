import { readFileSync } from 'node:fs';
import { STARTER_POWERS } from '~/content/starter-powers';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { originOf } from '~/formats/packs/system-rows';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { definitionOf } from '~/rules/d20/sheet/build';
import { defineAbility } from '~/rules/gurps/psi/ability';
import { ranger, wren } from '../formats/gcs/sheets';
import { PAGE } from '../formats/powers/lists';
import { party, psionist, telepath } from '../party';
import { test } from './support/app';
import { nth, times } from './support/crowded';
import { pick } from './support/data';
import { seed } from './support/seed';
import { LONG, tour } from './support/tour';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const BACKUP = readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url), 'utf8');

const typing = (name, text) => (app) => app.box(name).last().fill(text);
const searching = (text) => (app) => app.page.getByRole('searchbox').fill(text);
const unfolding = (title) => (app) => app.page.locator('summary', { hasText: title }).first().tap();
const choosing = (name, label) => (app) => app.page.getByRole('combobox', { name }).selectOption({ label });
const picking = (files) => async (app) => {
  await pick(app, files);
  await app.page.getByRole('dialog').waitFor();
};

const PACK = packNamed(`The grimoire of ${LONG}`, 'What the campaign has found so far. '.repeat(12));
const PRICED = defineAbility({
  name: 'Long Arm',
  power: 'Psychokinesis',
  description: 'Moves what is out of reach.',
  pointsByLevel: times(12, (i) => 7 * (i + 1)),
  upkeep: { qp: 1, seconds: 60 },
  rangeCosts: [{ beyond: 20, qp: 1 }],
});
const ENTRIES = entriesOf(PACK, [
  { kind: 'ability', definition: PRICED },
  ...times(3, (i) => ({ kind: 'power', definition: nth(STARTER_POWERS, STARTER_POWERS.length + i) })),
]);

test('every dialog of a psionist’s sheet', async ({ app, page }) => {
  const character = psionist(LONG, { id: 'p' });
  const earlier = psionist('Ada', { id: 'p' });
  earlier.sheet.classLevel = 4;
  const { sheet } = character;
  sheet.thresholdModifiers = [{ label: 'Circlet of the Unquiet Deep', value: 2 }];
  const library = sheet.powers.slice(0, 2).map((power) => {
    const [entry] = entriesOf(PACK, [{ kind: 'power', definition: definitionOf(sheet, power) }]);
    power.origin = originOf(entry);
    return { ...entry, definition: { ...entry.definition, drain: 5, description: 'Reworded by the GM.' } };
  });
  const restorePoints = [earlier, { id: 'p' }].map((then, i) => ({
    characterId: 'p',
    at: Date.now() - i * 86_400_000,
    reason: 'Before the day’s play',
    character: then,
  }));
  await seed(page, { characters: [character], packs: [PACK], library, restorePoints }, '/characters');
  const route = '/characters/p/sheet';
  await tour(app, {
    'own-rulings': [route, unfolding('Rulings')],
    'new-power': [
      route,
      'New power',
      'A DC',
      unfolding('Dice, area'),
      (app) => app.page.getByLabel('Rolls dice for').check(),
    ],
    'power-editor': [route, 'Edit Hurl', 'Reflex'],
    starters: [route, 'Starter powers'],
    'power-effects': [route, 'Edit Force Ward', unfolding('Effects')],
    'level-up': [route, 'Level up', unfolding('Saves and'), 'Telepathy 3'],
    attack: [route, 'Edit Quarterstaff', typing('Damage', '1d6 + what')],
    item: [route, 'Edit Crossbow bolts', 'Add a change'],
    'usual-skills': [route, 'New skill'],
    'attack-line': [
      route,
      'New attack',
      typing('Name', '2 claws +9 (1d6+6) and bite +4 (1d6+3 plus disease), tail 7 8'),
    ],
    'common-traits': [route, 'Common traits'],
    'common-trait': [route, 'Common traits', 'Damage reduction'],
    discipline: [route, 'Edit Telepathy'],
    'library-picker': [route, 'From library', 'Hurl'],
    'library-updates': [route, 'See the difference'],
    'restore-points': ['/characters/p/restore', unfolding('What would change')],
  });
});

test('every dialog of a psi’s sheet', async ({ app, page }) => {
  const character = telepath(LONG, { id: 't' });
  const { sheet } = character;
  sheet.powers[0].talent = 6;
  sheet.otherTraits = times(14, (i) => ({
    id: `o${i}`,
    name: i ? `Quirk ${i}` : LONG,
    level: null,
    points: -1,
    notes: '',
  }));
  await seed(page, { characters: [character] }, '/characters');
  const route = '/characters/t/sheet';
  await tour(app, {
    'sheet-warnings': [route, unfolding('more')],
    'new-ability': [route, 'New ability'],
    'ability-editor': [route, 'Edit Suggestion 3', 'Ranged'],
    'skill-editor': [route, 'Edit Suggestion skill'],
    'award-points': [route, 'Award points'],
    'other-skill': [route, 'Edit Stealth'],
    weapon: [route, 'Edit Knife 1d'],
    'psi-power': [route, 'Edit Telepathy'],
    'new-technique': [route, 'New technique', typing('Name', 'Whisper')],
    technique: [route, 'New technique', typing('Name', 'Whisper'), 'Add technique'],
    'other-trait': [route, `Edit ${LONG}`, 'Add a change'],
    'which-skill': [route, 'From library', choosing('Kind', 'Techniques'), 'Add Jam'],
  });
});

test('every dialog of the library, and the pages that fill as they are used', async ({ app, page }) => {
  const groups = [LONG, 'Tuesdays'].map((name, i) => ({
    format: FORMAT,
    id: `g${i}`,
    name,
    rulings: DEFAULT_RULINGS,
    clock: null,
  }));
  await seed(
    page,
    { characters: [telepath('Dara')], packs: [PACK], library: ENTRIES, groups },
    '/characters',
  );
  const editing = (app) => app.page.getByRole('button', { name: 'Edit', exact: true }).tap();
  await tour(app, {
    pack: ['/library', choosing('Add to', 'Dara'), 'The grimoire', 'Long Arm'],
    'pack-editor': ['/library', 'The grimoire', 'Edit pack'],
    // An open editor survives the reload between stops.
    'entry-editor': [
      '/library',
      'Cancel',
      'The grimoire',
      'Long Arm',
      editing,
      unfolding('Upkeep'),
      unfolding('Points by level'),
    ],
    'new-entry': ['/library', 'Cancel', 'New entry', choosing('Kind of entry', 'Technique'), 'Save'],
    'new-psionist': ['/new', 'Increase Telepathy', 'Increase Psychokinesis'],
    'new-psi': ['/new', 'GURPS', 'Suggestion', 'Mind Shield'],
    'group-defaults': ['/settings', 'Apply to Tuesdays'],
    'rules-search': ['/rules', searching('strain')],
  });
});

test('every preview of an import, and sharing', async ({ app, page }) => {
  const backup = JSON.parse(BACKUP);
  const changed = backup.characters.map((one) => ({ ...one, name: LONG, notes: 'Changed since.' }));
  await seed(page, { characters: [...changed, ...party(), telepath('Wren')] }, '/characters');
  await tour(app, {
    'import-differences': [
      '/characters',
      picking({ [`${LONG}.json`]: BACKUP, 'cut.json': BACKUP.slice(0, 900) }),
    ],
    // A preview stays open between stops.
    'import-gcs': ['/characters', 'Close', picking({ 'Wren.gcs': JSON.stringify(wren()) }), 'Look through'],
    'import-foe': [
      '/characters',
      'Close',
      picking({ 'Ranger.gcs': JSON.stringify(ranger()) }),
      'A foe',
      unfolding('The rest of the sheet'),
    ],
    'import-powers': [
      '/library',
      'Close',
      'Paste powers',
      typing('Powers', PAGE.replace('\nFar Call\n', '\n').replace('Drain 1,', 'Drain varies,')),
    ],
    'share-several': ['/characters', 'Share', 'Pick all'],
  });
});

test.describe('in an iPad’s browser tab', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.4 Safari/605.1.15' });

  test('the advice to install, and a character that cannot be read', async ({ app, page }) => {
    const character = psionist('Ada');
    const restorePoints = [{ characterId: 'ada', at: Date.now(), reason: 'Before an import', character }];
    await seed(page, { characters: [{ ...character, sheet: null }], restorePoints }, '/settings');
    await tour(app, { 'install-first': ['/settings'], unreadable: ['/characters/ada'] });
  });
});
