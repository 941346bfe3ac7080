import type { Character } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { among, type Encounter } from '~/rules/encounter/schema';
import { type Contents, contentsOf, TABLES } from '~/schema/contents';
import type { LibraryEntry, Pack } from '~/schema/library';
import { isLinked } from '~/schema/link';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { ownerOf } from '~/schema/source';
import { fileName } from './file-name';
import { FILE_LIMITS, type FileLimits } from './limits';
import { APP, type FileKind, mostRows, type RowDate, type Unreadable } from './schema';

type Section = TableName | 'dates' | 'unreadable';

/** One row, as it is written. */
type Piece = { section: Section; text: string; bytes: number };

/** Room for the header, and the punctuation between rows. */
const HEADER_BYTES = 1_000;
const SEPARATOR = ',\n';

/** Nobody reads or edits these by hand, and they can be most of a file. */
const UNINDENTED: Section[] = ['journal', 'sources', 'dates'];

function piece(section: Section, row: unknown): Piece {
  const text = JSON.stringify(row, null, UNINDENTED.includes(section) ? 0 : 2);
  const bytes = /[^\n -~]/.test(text) ? new TextEncoder().encode(text).length : text.length;
  return { section, text, bytes: bytes + SEPARATOR.length };
}

class Part {
  readonly sections = new Map<Section, Set<Piece>>();
  private bytes = HEADER_BYTES;

  private lacks = (piece: Piece): boolean => !this.sections.get(piece.section)?.has(piece);

  fits(pieces: Piece[], limits: FileLimits): boolean {
    let bytes = this.bytes;
    for (const { section, bytes: more } of pieces.filter(this.lacks)) {
      if ((this.sections.get(section)?.size ?? 0) >= mostRows(section, limits)) return false;
      bytes += more;
    }
    return bytes <= limits.bytes;
  }

  add(pieces: Piece[]): void {
    for (const piece of pieces.filter(this.lacks)) {
      this.sections.set(piece.section, (this.sections.get(piece.section) ?? new Set()).add(piece));
      this.bytes += piece.bytes;
    }
  }
}

/** Each row, after the rows that it refers to, so that any part can be imported alone. */
function* chains({ contents, dates = [], unreadable = [] }: Draft): Generator<Piece[]> {
  const dated = new Map(dates.map((date) => [date.id, date]));
  const written = new Map<string, Piece[]>();
  const owner = (row: Row<TableName>): string => {
    if ('serial' in row) return `characters ${row.characterId}`;
    if ('savedAt' in row) return ownerOf(row);
    if ('packId' in row) return `packs ${row.packId}`;
    return 'groupId' in row ? `groups ${row.groupId}` : '';
  };
  const owners: TableName[] = ['groups', 'characters', 'packs'];
  for (const table of new Set([...owners, ...TABLES])) {
    for (const row of contents[table]) {
      const chain = [...(written.get(owner(row)) ?? []), piece(table, row)];
      const date = 'id' in row && dated.get(`${table} ${row.id}`);
      if (date) chain.push(piece('dates', date));
      if ('id' in row) written.set(`${table} ${row.id}`, chain);
      yield chain;
    }
  }
  for (const row of unreadable) yield [piece('unreadable', row)];
}

type Draft = {
  kind: FileKind;
  title: string;
  contents: Contents;
  dates?: RowDate[];
  unreadable?: Unreadable[];
};

/** One file, unless that would pass a limit: whatever is written can be read back. */
export function writeFiles(draft: Draft, savedAt: number, limits: FileLimits = FILE_LIMITS): File[] {
  let last = new Part();
  const parts = [last];
  for (const chain of chains(draft)) {
    if (last.sections.size > 0 && !last.fits(chain, limits)) {
      last = new Part();
      parts.push(last);
    }
    last.add(chain);
  }
  return parts.map(({ sections }, index) => {
    const part = parts.length > 1 ? { number: index + 1, of: parts.length } : undefined;
    const header = JSON.stringify({ app: APP, format: FORMAT, kind: draft.kind, savedAt, part });
    const lists = [...sections].map(
      ([section, pieces]) => `,\n"${section}": [\n${[...pieces].map((p) => p.text).join(SEPARATOR)}\n]`,
    );
    const name = fileName(draft.title, `${part ? `part-${part.number}.` : ''}mindkeep.json`);
    return new File([header.slice(0, -1), ...lists, '}\n'], name, { type: 'application/json' });
  });
}

/** What a player may add to a shared character. */
type Extras = { privateNotes?: boolean; journal?: JournalEntry[] };

export function characterFiles(characters: Character[], now: number, extras: Extras = {}): File[] {
  const title = characters.length === 1 ? (characters[0]?.name ?? '') : `${characters.length} characters`;
  const contents = contentsOf({
    characters: characters.map((character) => ({
      ...character,
      privateNotes: extras.privateNotes ? character.privateNotes : '',
      binnedAt: null,
    })),
    journal: extras.journal,
  });
  return writeFiles({ kind: 'characters', title, contents }, now);
}

export const packFiles = (pack: Pack, library: LibraryEntry[], now: number): File[] =>
  writeFiles({ kind: 'pack', title: pack.name, contents: contentsOf({ packs: [pack], library }) }, now);

/** Characters who live on other people's tablets are theirs to back up. */
const withoutLinked = (encounter: Encounter): Encounter => among(encounter, (id) => !isLinked(id));

export function backupFiles(
  device: Contents,
  unreadable: Unreadable[],
  now: number,
  dates: RowDate[] = [],
): File[] {
  const contents = { ...device, encounters: device.encounters.map(withoutLinked) };
  const day = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return writeFiles({ kind: 'backup', title: `Backup ${day}`, contents, dates, unreadable }, now);
}
