import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { string, wallTime } from '~/rules/common/data/fields';

/** The kinds of file that are remembered, each with the table of the row that it is about. */
const OWNERS = {
  gcs: 'characters',
  shared: 'characters',
  exported: 'characters',
  pack: 'packs',
  exportedPack: 'packs',
} as const;

export type SourceKind = keyof typeof OWNERS;
type OwnerTable = (typeof OWNERS)[SourceKind];

const KINDS = Object.keys(OWNERS) as SourceKind[];

/**
 * What a file last said of a character or a pack, so that the next one can be merged with what was changed here.
 * It lies apart from the character, which every tap reads and writes whole.
 */
export const Source = v.object({
  format: v.literal(FORMAT),
  id: string(80),
  /** When the file was written, or 0 if it does not say. */
  savedAt: wallTime,
  /** The character, or the pack with its `entries`, in the format of its day. It is migrated when it is used. */
  said: v.unknown(),
});
export type Source = v.InferOutput<typeof Source>;

export const sourceId = (kind: SourceKind, ownerId: string): string => `${kind} ${ownerId}`;

export const sourceOf = (kind: SourceKind, said: { id: string }, savedAt = 0): Source => ({
  format: FORMAT,
  id: sourceId(kind, said.id),
  savedAt,
  said,
});

/** The keys of all that may be remembered of one character or pack. */
export const sourceIds = (ownerId: string, table: OwnerTable = 'characters'): string[] =>
  KINDS.filter((kind) => OWNERS[kind] === table).map((kind) => sourceId(kind, ownerId));

/** The row that a source is about, as "characters mira". */
export function ownerOf({ id }: Source): string {
  const kind = KINDS.find((one) => id.startsWith(`${one} `));
  return kind ? OWNERS[kind] + id.slice(kind.length) : '';
}
