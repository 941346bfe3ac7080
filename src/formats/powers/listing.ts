import { refuse } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';
import type { Cells, Column } from './columns';

const LIST_LIMITS = { characters: 20_000_000, lines: 200_000, powers: 20_000 } as const;

/** One power of a page or spreadsheet, with where it stood and how it was written there. */
export type Listed = {
  where: string;
  source: string;
  cells: Cells;
  /** The columns that the list says something about. An update leaves the others as they are. */
  stated: Column[];
  nameIdeas: string[];
};

export type Listing = { powers: Listed[]; preface: string; notes: string[] };

export function checkCount(powers: number): void {
  if (powers <= LIST_LIMITS.powers) return;
  refuse(`It lists more than ${withCommas(LIST_LIMITS.powers)} powers, which is the limit. Split it in two.`);
}

export function checkLength(text: string): void {
  const { characters, lines } = LIST_LIMITS;
  if (text.length <= characters && text.split(/\r\n?|\n/, lines + 1).length <= lines) return;
  refuse(
    `It is too long for a list of powers, which may have ${withCommas(lines)} lines and ${withCommas(characters)} characters.`,
  );
}
