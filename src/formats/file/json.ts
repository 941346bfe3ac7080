import { refuse } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';
import { FILE_LIMITS } from './limits';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Chat apps wrap pasted JSON in a code fence. */
const unwrapped = (text: string): string => /^```\w*\s([\s\S]*)```$/.exec(text.trim())?.[1] ?? text.trim();

/** A spreadsheet's title may open with a bracket too, so this looks at what follows it. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\{\s*(["}]|$)|\[\s*([[\]{"]|$))/.test(unwrapped(text));

/** Where the string that opens at `start` closes, or the end of the text. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text[before] === '\\') before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** A list or object that has opened, and how many more commas it may have. */
type Level = { most: number; what: string; left: number };

function levelAt(text: string, at: number, depth: number): Level {
  const isRoster = depth === 1 && /"characters"\s*:\s*$/.test(text.slice(Math.max(0, at - 40), at));
  const most = isRoster ? FILE_LIMITS.characters : FILE_LIMITS.items;
  return { most, what: isRoster ? 'characters' : 'items', left: most - 1 };
}

/** Checks the limits before the parser spends time and memory, and says whether every bracket closes. */
function scan(text: string): boolean {
  const open: Level[] = [];
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '"') {
      i = endOfString(text, i);
    } else if (mark === ',') {
      const level = open.at(-1);
      if (level && level.left-- === 0) {
        refuse(`It has a list of more than ${withCommas(level.most)} ${level.what}, which is the limit.`);
      }
    } else if (mark === '{' || mark === '[') {
      if (open.push(levelAt(text, i, open.length)) > FILE_LIMITS.nesting) {
        refuse(`It is nested more than ${FILE_LIMITS.nesting} levels deep, which is the limit.`);
      }
    } else if (mark === '}' || mark === ']') {
      open.pop();
    }
  }
  return open.length === 0;
}

export function parseJson(given: string): unknown {
  const text = unwrapped(given);
  const closes = scan(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(
      closes
        ? `Its text is damaged, perhaps by an edit (${(error as Error).message.replace(/\s+/g, ' ')}).`
        : 'It stops before its end, so it was probably cut short. Save or copy it again.',
    );
  }
}
