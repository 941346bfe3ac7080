import { upperFirst } from 'es-toolkit';
import type { PlanItem } from '~/formats/import/batch';
import type { Choice } from '~/formats/import/choices';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { clockFace } from '~/rules/common/time/time';
import { listed, withCommas } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { type Contents, TABLES } from '~/schema/contents';
import type { TableName } from '~/schema/rows';

const NOUNS: Record<Exclude<TableName, 'settings' | 'sources'>, [one: string, many: string]> = {
  characters: ['character', 'characters'],
  journal: ['journal entry', 'journal entries'],
  gestalts: ['gestalt', 'gestalts'],
  groups: ['group', 'groups'],
  encounters: ['encounter', 'encounters'],
  packs: ['pack', 'packs'],
  library: ['library entry', 'library entries'],
};

/** "2 characters, 140 journal entries and settings". */
export const summary = (contents: Contents): string =>
  listed(
    TABLES.flatMap((table) => {
      const n = contents[table].length;
      if (n === 0 || table === 'sources') return [];
      return table === 'settings' ? table : `${withCommas(n)} ${NOUNS[table][n === 1 ? 0 : 1]}`;
    }),
  );

export function itemTitle({ incoming }: PlanItem): string {
  if ('serial' in incoming) return `Note of ${clockFace(incoming.clock)}`;
  if ('fighters' in incoming)
    return incoming.over ? 'The summary of a fight' : `A fight, in round ${incoming.round}`;
  return 'name' in incoming ? nameOf(incoming) : 'Settings';
}

export function itemKind({ incoming, table }: PlanItem): string {
  if ('system' in incoming)
    return `${SYSTEM_NAMES[incoming.system]} · ${rulesOf(incoming).headline(incoming)}`;
  return table in NOUNS
    ? upperFirst(NOUNS[table as keyof typeof NOUNS][0])
    : 'Theme, sound and default rulings';
}

const CHOICE_NAMES: Record<Choice, string> = {
  refresh: 'Refresh',
  update: 'Update',
  replace: 'Replace',
  both: 'Keep both',
  skip: 'Skip',
};

export const choiceName = (choice: Choice, table?: TableName): string =>
  choice === 'update' && table === 'characters' ? 'Update the sheet' : CHOICE_NAMES[choice];

const EFFECTS: Record<Choice, string> & Partial<Record<`${Choice} ${TableName}`, string>> = {
  refresh:
    'Takes the file’s play state, and what it has changed on the sheet. Your own changes, group and rulings stay.',
  update: 'Takes what the file has changed. Your own changes and entries stay.',
  'update characters':
    'Takes what the file has changed. Your own changes, play state, group and rulings stay.',
  'update settings': 'Takes the file’s settings, apart from those that you have changed here.',
  replace: 'The file’s takes the place of yours.',
  'replace characters': 'The file’s takes the place of yours, with its play state, notes and rulings.',
  both: 'Yours stays as it is, and the file’s arrives beside it.',
  skip: 'Yours stays as it is.',
};

export const choiceEffect = (choice: Choice, table: TableName): string =>
  EFFECTS[`${choice} ${table}`] ?? EFFECTS[choice];
