import { grouped } from '~/formats/file/limits';
import type { Choice } from '~/formats/import/parsed-import';
import type { ChosenTable, Item } from '~/formats/import/plan';
import { nameOf } from '~/rules/character';
import { listed } from '~/rules/common/words';
import { type Contents, TABLES } from '~/schema/contents';
import type { TableName } from '~/schema/rows';

const NOUNS: Record<Exclude<TableName, 'settings'>, [one: string, many: string]> = {
  characters: ['character', 'characters'],
  journal: ['journal entry', 'journal entries'],
  gestalts: ['gestalt', 'gestalts'],
  groups: ['group', 'groups'],
  packs: ['pack', 'packs'],
  library: ['library entry', 'library entries'],
};

/** "2 characters, 140 journal entries and settings". */
export const summary = (contents: Contents): string =>
  listed(
    TABLES.filter((table) => contents[table].length > 0).map((table) => {
      const n = contents[table].length;
      return table === 'settings' ? table : `${grouped(n)} ${NOUNS[table][n === 1 ? 0 : 1]}`;
    }),
  );

export const itemTitle = ({ incoming }: Item): string => ('name' in incoming ? nameOf(incoming) : 'Settings');

export const KINDS: Record<ChosenTable, string> = {
  characters: 'Character',
  groups: 'Group',
  gestalts: 'Gestalt',
  packs: 'Library pack',
  settings: 'Theme, sound and default rulings',
};

export const choiceName = (choice: Choice, table?: ChosenTable): string =>
  ({
    both: 'Keep both',
    replace: 'Replace',
    update: table === 'characters' ? 'Update the sheet' : 'Update',
    skip: 'Skip',
  })[choice];

export const effectOf = (choice: Choice, table: ChosenTable): string =>
  ({
    both: 'Yours stays as it is, and the file’s arrives beside it.',
    replace: `The file’s takes the place of yours${table === 'characters' ? ', play state included' : ''}.`,
    update:
      table === 'characters'
        ? 'Takes the file’s sheet and keeps today’s play state.'
        : 'Takes the file’s entries and keeps those that only you have.',
    skip: 'Yours stays as it is.',
  })[choice];
