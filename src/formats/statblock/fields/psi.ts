import { cutAt, lastBracket, unquoted } from '~/formats/brackets';
import { readCells } from '~/formats/powers/cells';
import { type Cells, headingOf } from '~/formats/powers/columns';
import { itemsIn, nameIn, numberIn, type Rows, withDetails } from '~/formats/statblock/text';
import { LIMITS } from '~/rules/common/data/limits';
import type { Ability, PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { keyAbilityIn } from './key-ability';

const CLASS_LEVEL =
  /\b(?:class level|psionist(?:,? level)?) ?[:=(]? ?(\d+)|(\d+)(?:st|nd|rd|th)?[- ]level (?:\w+ )?psionist|\blevel (\d+) (?:\w+ )?psionist/i;

/** From "Male human psionist 9", "9th-level psionist" or "Class level: 9". */
export function classLevelIn(text: string): number | undefined {
  const level = CLASS_LEVEL.exec(text)?.slice(1).find(Boolean);
  return level === undefined ? undefined : Number(level);
}

/** A list of names with a number each. `read` makes a row of one, or undefined. */
function numbered<T>(
  text: string,
  read: (name: string, n: number, detail?: string) => T | undefined,
): Rows<T> {
  const all: Rows<T> = { rows: [], unread: [] };
  for (const item of itemsIn(text)) {
    const [words, [detail]] = withDetails(item);
    const [, name, n = ''] = /^(.{1,1500}?):? \(?([+-]?\d{1,4})(?: ranks?)?\)?$/i.exec(words) ?? [];
    const row =
      name && Math.abs(numberIn(n)) <= LIMITS.score ? read(nameIn(name), numberIn(n), detail) : undefined;
    if (row) all.rows.push(row);
    else all.unread.push(item);
  }
  return all;
}

export type RanksRow = { name: string; ranks: number; keyAbility?: Ability };

/** "Psychokinesis 5, Telepathy 3, Dreaming 1 [Wis]". */
export const readRanks = (text: string): Rows<RanksRow> =>
  numbered(text, (name, ranks, detail) => {
    const keyAbility = keyAbilityIn(detail) ?? undefined;
    return ranks >= 0 && (keyAbility || !detail) ? { name, ranks, keyAbility } : undefined;
  });

export const readThresholdModifiers = (text: string): Rows<D20Sheet['thresholdModifiers'][number]> =>
  numbered(text, (label, value) => ({ label, value }));

/** A power is named, to be found in the library, or spelt out with a spreadsheet's columns. */
export type PowerRow = { name: string; definition?: PowerDefinition };

function spelledOut(name: string, details: string[]): PowerDefinition | null {
  const cells: Cells = { name: 'any', discipline: 'any' };
  const texts: Cells = { name };
  for (const detail of details) {
    const [heading = '', value = ''] = detail.split(/: ?(.*)/);
    const column = headingOf(heading)?.column;
    if (!column) return null;
    const isText = column === 'discipline' || column === 'area' || column === 'description';
    (isText ? texts : cells)[column] = column === 'onUser' || column === 'onTarget' ? value : unquoted(value);
  }
  const { power } = readCells(cells);
  // A cell's reader tidies spaces, and quoted text is to stay as it is.
  return power && texts.discipline !== undefined ? ({ ...power, ...texts } as PowerDefinition) : null;
}

/** "Hurl, Force Ward (Drain 2)", perhaps under headings such as "Telepathy:" or "Rank 1—". */
export function readPowerNames(text: string): Rows<PowerRow> {
  const powers: Rows<PowerRow> = { rows: [], unread: [] };
  for (const item of itemsIn(text)) {
    const [words, details] = withDetails(item);
    const name = nameIn(details.length > 0 ? words : (cutAt(words, /[:—]/g).at(-1) ?? ''));
    const definition = details.length > 0 ? spelledOut(name, details) : undefined;
    if (definition === null) powers.unread.push(item);
    else powers.rows.push({ name, definition });
  }
  return powers;
}

/** The names to look a power up by: as it is written, and without a remark in brackets. */
export const spellingsOf = (name: string): string[] => [name, lastBracket(name)[0]];
