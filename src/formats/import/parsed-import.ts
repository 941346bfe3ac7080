import type { Character, Rulings } from '~/rules/character';
import type { Contents } from '~/schema/contents';

/** What to do with something that is already here. */
export type Choice = 'both' | 'replace' | 'update' | 'skip';

/**
 * What any importer makes of one file. From here on every format takes the same path: one check, one
 * preview, one commit. A row whose id is already here is offered as another copy of that row.
 */
export type ParsedImport = {
  contents: Contents;
  /** What the player should know before confirming, a sentence each. */
  notes: string[];
  /** A backup is put back exactly as it was. */
  backup?: boolean;
  /** When the file was written, if it says. */
  savedAt?: number;
  /** Preselected for whatever is already here, in place of keeping both. */
  usual?: Choice;
  /** Its library entries have no ids of their own, so each is the entry of that name in its pack. */
  byName?: boolean;
  /** Updates a sheet, for a format that knows only part of one. Play state is settled afterwards. */
  update?: (here: Character, incoming: Character) => Character;
};

/** A file that the player may adjust in the preview. `finish` throws a Refusal while something needs fixing. */
export type Reviewed<Kind extends string, Draft> = {
  kind: Kind;
  draft: Draft;
  finish(draft: Draft): ParsedImport;
};

/** A picked file or pasted text. */
export type Source = { name: string; text: string };

/** What a format without ids of Mindkeep's needs to know, to find what it updates and to fill in what it lacks. */
export type Surroundings = {
  packs: Contents['packs'];
  rulings: Rulings;
  now: number;
  characters(wanted: (card: Pick<Character, 'id' | 'name'>) => boolean): Promise<Character[]>;
};
