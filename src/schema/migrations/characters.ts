import { d20From1 } from './d20';
import { gurpsFrom1 } from './gurps';
import type { Migration } from './migration';

export const characterFrom1: Migration = (character) =>
  character.system === 'd20' ? d20From1(character) : gurpsFrom1(character);
