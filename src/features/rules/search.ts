import { folded, hasWords } from '~/rules/common/data/search';
import type { Block, Line, Part, Topic } from './markdown';

function linesOf(block: Block): Line[] {
  if (block.kind === 'table') return [block.head, ...block.rows].flat();
  return 'items' in block ? block.items : [block.line];
}

function textOf({ title, blocks }: Topic): string {
  const pieces = blocks.flatMap(linesOf).flat();
  return [title, ...pieces.map((piece) => piece.text)].join(' ');
}

/** The topics that hold every word, those with them in the title first. A part's title counts for its topics. */
export function search(parts: Part[], words: string[]): Part[] {
  if (words.length === 0) return parts;
  const inTitle = (topic: Topic): number => Number(hasWords(topic.title, words));
  return parts
    .map((part) => ({
      ...part,
      blocks: [],
      topics: part.topics
        .filter((topic) => hasWords(`${part.title} ${textOf(topic)}`, words))
        .sort((a, b) => inTitle(b) - inTitle(a)),
    }))
    .filter((part) => part.topics.length > 0);
}

type Stretch = { at: number; text: string; found: boolean };

/** Where in `text` each character of its folded form came from. Folding drops some characters, and doubles a few. */
function placesOf(text: string, haystack: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const piece = folded(text.charAt(at));
    if (haystack.startsWith(piece, places.length)) places.push(...Array(piece.length).fill(at));
  }
  return places;
}

/** The text cut into stretches that do and do not belong to one of the words. */
export function stretches(text: string, words: string[]): Stretch[] {
  if (words.length === 0) return [{ at: 0, text, found: false }];
  const haystack = folded(text);
  if (!words.some((word) => haystack.includes(word))) return [{ at: 0, text, found: false }];
  const places = placesOf(text, haystack);
  const found = new Array<boolean>(text.length).fill(false);
  for (const word of words) {
    for (let at = haystack.indexOf(word); at >= 0; at = haystack.indexOf(word, at + 1)) {
      found.fill(true, places[at], (places[at + word.length - 1] ?? 0) + 1);
    }
  }
  const starts = found.flatMap((on, at) => (on === found[at - 1] ? [] : [at]));
  return starts.map((at, i) => ({ at, text: text.slice(at, starts[i + 1]), found: !!found[at] }));
}
