import { parsedFrom } from '~/formats/import/recognise';
import { skillLevel, techniqueLevel } from '~/rules/gurps/sheet/numbers';
import { readingOf } from '../files';

export const read = (file, characters = [], name = 'Some file.gcs') =>
  readingOf(name, typeof file === 'string' ? file : JSON.stringify(file), { characters });

export const answered = (reading, answers) => ({
  ...reading,
  draft: { ...reading.draft, choices: { ...reading.draft.choices, ...answers } },
});

export const characterOf = (reading) => parsedFrom(reading).contents.characters[0];

export const sheetFrom = async (file) => characterOf(await read(file)).sheet;

export const abilityLevels = (sheet) =>
  Object.fromEntries(sheet.abilities.map(({ name, level }) => [name, level]));

export const shownLevels = (sheet) => [
  ...sheet.skills.map((row) => [row.name, skillLevel(sheet, row).total]),
  ...sheet.techniques.map((row) => [row.name, techniqueLevel(sheet, row).total]),
  ...sheet.otherSkills.map((row) => [row.name, row.level]),
];
