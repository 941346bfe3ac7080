import { sampleTelepath } from '~/content/sample-telepath';
import { planImport } from '~/formats/import/plan';
import { parsedFrom, recognise } from '~/formats/import/recognise';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { contentsOf } from '~/schema/contents';

export const NOW = 1_800_000_000_000;

export const telepath = (changes = {}) => ({
  ...sampleTelepath({ id: 'mira', now: 1 }, DEFAULT_RULINGS.gurps),
  name: 'Mira',
  ...changes,
});

/** As an import brings a character back. */
export const paused = (character) => rulesOf(character).pause(character);

export const entry = (serial, characterId = 'mira') => ({
  format: FORMAT,
  characterId,
  serial,
  at: serial,
  clock: 0,
  readings: {},
  changes: {},
  sender: null,
  undone: false,
  ...report('note', `Entry ${serial}`),
});

/** Reads a file on a device that holds only these. */
export const readingOf = (name, text, { characters = [], packs = [], library = [] } = {}) =>
  recognise(new File([text], name), async () => ({
    characters: async (wanted) => characters.filter(wanted),
    packs,
    library,
    rulings: DEFAULT_RULINGS,
    now: 5,
  }));

export const readText = async (text) => parsedFrom(await readingOf('file', text));

export const readFiles = (files) => Promise.all(files.map(async (file) => readText(await file.text())));

/** With every journal entry that would be written in `put`. */
export function plan(imports, here = {}, choices = {}) {
  let made = 0;
  const planned = planImport(imports, contentsOf(here), choices, () => `new${++made}`);
  return { ...planned, put: { ...planned.put, journal: [...planned.put.journal, ...planned.history] } };
}
