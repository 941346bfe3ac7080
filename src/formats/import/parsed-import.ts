import type { Character, Rulings } from '~/rules/character';
import type { Contents } from '~/schema/contents';
import type { Source as Remembered } from '~/schema/source';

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
  /** When a backup's undated rows were last changed, by "table id". Formats 1 and 2 did not say. */
  dates?: ReadonlyMap<string, number>;
  /** A character who is already here cannot be kept beside the file's. */
  noCopies?: boolean;
  /** Its one new character is wanted at once, and so opens in Play. */
  opensInPlay?: boolean;
  /** The group that its new characters join. */
  groupId?: string | null;
  /**
   * For a list, whose entries have no ids and may leave fields out: the fields that it gives, by `itemKey`.
   * Each entry is then the one of that name in its pack, and an update changes only those fields.
   */
  statedFields?: ReadonlyMap<string, readonly string[]>;
  /** Its character has no play state worth taking, and `contents.sources` says what to remember of it. */
  fromGcs?: boolean;
  /** Where no earlier file is remembered: the character here, with what an older Mindkeep could not read of the file. */
  modernised?: (here: Character) => Character;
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
export type Surroundings = Pick<Contents, 'packs' | 'library'> & {
  rulings: Rulings;
  now: number;
  characters(wanted: (card: Pick<Character, 'id' | 'name'>) => boolean): Promise<Character[]>;
  sources(ids: string[]): Promise<Remembered[]>;
};
