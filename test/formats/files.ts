import { mapValues } from 'es-toolkit';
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
export const readingOf = (name, text, { characters = [], packs = [], library = [], sources = [] } = {}) =>
  recognise(new File([text], name), async () => ({
    characters: async (wanted) => characters.filter(wanted),
    sources: async (ids) => sources.filter(({ id }) => ids.includes(id)),
    packs,
    library,
    rulings: DEFAULT_RULINGS,
    now: 5,
  }));

export const readText = async (text) => parsedFrom(await readingOf('file', text));

export const readFiles = (files) => Promise.all(files.map(async (file) => readText(await file.text())));

/** With every journal entry that would be written in `put`, and apart from it what would be remembered. */
export function plan(imports, { dates = {}, editedAt = {}, calendars = {}, ...rows } = {}, choices = {}) {
  let made = 0;
  const known = mapValues({ dates, editedAt, calendars }, (record) => new Map(Object.entries(record)));
  const planned = planImport(imports, { rows: contentsOf(rows), ...known }, choices, () => `new${++made}`);
  const journal = [...planned.put.journal, ...planned.history];
  return { ...planned, sources: planned.put.sources, put: { ...planned.put, journal, sources: [] } };
}

/** A device that files are imported into, one after another. */
export class Device {
  constructor(rows = {}) {
    Object.assign(this, contentsOf(rows));
  }

  take(parsed, choices = {}) {
    const planned = plan([parsed], this, choices);
    for (const [table, rows] of Object.entries({ ...planned.put, sources: planned.sources })) {
      const kept = this[table].filter(({ id }) => !planned.removed[table]?.includes(id));
      this[table] = [...new Map([...kept, ...structuredClone(rows)].map((row) => [row.id, row])).values()];
    }
    return planned;
  }

  async import(name, text, choices = {}) {
    const given = typeof text === 'string' ? text : JSON.stringify(text);
    return this.take(parsedFrom(await readingOf(name, given, this)), choices);
  }
}

/** The questions that a plan asks, each as its path, with its answer. */
export const asked = ({ items }) =>
  items
    .flat()
    .flatMap(({ questions = [] }) => questions)
    .filter(({ asked }) => asked)
    .map(({ path, answer }) => [
      path.map((step) => step.name ?? step.definition?.name ?? step).join(' '),
      answer,
    ]);
