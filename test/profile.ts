import { readFileSync } from 'node:fs';

/**
 * Every table of a browser in which version 1.1.0 was played for two days, left with a timer running and two
 * steps undone, and the meters that its Table then showed as each step was undone. It is never regenerated.
 */
export const PROFILE = JSON.parse(
  readFileSync(new URL('./fixtures/format-1/profile.json', import.meta.url), 'utf8'),
);

export const idOf = (name) => PROFILE.tables.characters.find((character) => character.name === name).id;
