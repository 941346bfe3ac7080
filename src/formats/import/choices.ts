import { isEqual, omit } from 'es-toolkit';
import type { Character } from '~/rules/character';
import type { TableName } from '~/schema/rows';
import type { ParsedImport } from './parsed-import';

/** What to do with something that is already here. Only a character can be refreshed: its sheet and its play state. */
export type Choice = 'refresh' | 'update' | 'replace' | 'both' | 'skip';

export const CHOICES: Choice[] = ['refresh', 'update', 'replace', 'both', 'skip'];

/** The player's answers, by an item's key. */
export type Choices = Readonly<Record<string, Choice>>;

/** The choices for one row, and the one that holds unless the player picks another. */
export type Offer = { choices: Choice[]; usual: Choice };

const contentOf = (character: Character): unknown => omit(character, ['updatedAt', 'copiedAt', 'groupId']);

/** A file never overwrites later work by default, and a later file never makes a duplicate. */
export function characterOffer(here: Character, incoming: Character, parsed: ParsedImport): Offer {
  if (here.system !== incoming.system) return { choices: ['replace', 'both', 'skip'], usual: 'both' };
  const choices = CHOICES.filter((choice) => choice !== 'refresh' || !(parsed.backup || parsed.update));
  if (parsed.update) return { choices, usual: 'update' };

  const changedLater = incoming.updatedAt >= here.updatedAt && !isEqual(contentOf(here), contentOf(incoming));
  const wouldStayInBin = here.binnedAt !== null && incoming.binnedAt === null;
  const otherwise = wouldStayInBin ? 'both' : 'skip';
  if (parsed.backup) return { choices, usual: incoming.updatedAt >= here.updatedAt ? 'replace' : otherwise };
  // Whoever imports an old file of their own character wants it beside the one that they have.
  if (here.copiedAt === null) return { choices, usual: changedLater ? 'refresh' : 'both' };
  // A GM's copy changes at the table too, so it is the files' dates that count.
  return { choices, usual: changedLater || (parsed.savedAt ?? 0) > here.copiedAt ? 'refresh' : otherwise };
}

/** Rows without a date of their own are as old as their backup's characters. */
export function rowOffer(table: TableName, isOutdated: boolean): Offer {
  if (table === 'settings') return { choices: ['update', 'replace', 'skip'], usual: 'update' };
  if (table === 'packs')
    return { choices: ['update', 'replace', 'both', 'skip'], usual: isOutdated ? 'skip' : 'update' };
  const choices: Choice[] =
    table === 'groups' || table === 'gestalts' ? ['replace', 'both', 'skip'] : ['replace', 'skip'];
  return { choices, usual: isOutdated ? 'skip' : 'replace' };
}
