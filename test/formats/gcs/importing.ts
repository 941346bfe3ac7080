import { parsedFrom } from '~/formats/import/recognise';
import { skillLevel, techniqueLevel } from '~/rules/gurps/sheet/numbers';
import { rulesOf } from '~/rules/systems';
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

export const injury = (character, amount, type, situations) =>
  rulesOf(character).damage(character, { amount, type, situations }).character.play.spent.hp;

export const defence = (character, label) =>
  rulesOf(character)
    .defences(character)
    .find((one) => one.label === label).sum.total;

export function puttingDown(character, name) {
  const gear = character.sheet.gear.map((item) => (item.name === name ? { ...item, carried: false } : item));
  return { ...character, sheet: { ...character.sheet, gear } };
}
