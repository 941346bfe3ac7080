import type { Block, Line, Part, Topic } from './markdown';

/** Lower case, with the minus sign and apostrophe that keyboards type. Every character keeps its place. */
const folded = (text: string): string => text.toLowerCase().replaceAll('−', '-').replaceAll('’', "'");

export const wordsOf = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);

function linesOf(block: Block): Line[] {
  if (block.kind === 'table') return [block.head, ...block.rows].flat();
  return 'items' in block ? block.items : [block.line];
}

function textOf({ title, blocks }: Topic): string {
  const pieces = blocks.flatMap(linesOf).flat();
  return [title, ...pieces.map((piece) => piece.text)].join(' ');
}

const hasAll = (text: string, words: string[]): boolean => {
  const haystack = folded(text);
  return words.every((word) => haystack.includes(word));
};

/** The topics that hold every word, those with them in the title first. A part's title counts for its topics. */
export function search(parts: Part[], words: string[]): Part[] {
  if (words.length === 0) return parts;
  const inTitle = (topic: Topic): number => Number(hasAll(topic.title, words));
  return parts
    .map((part) => ({
      ...part,
      blocks: [],
      topics: part.topics
        .filter((topic) => hasAll(`${part.title} ${textOf(topic)}`, words))
        .sort((a, b) => inTitle(b) - inTitle(a)),
    }))
    .filter((part) => part.topics.length > 0);
}

type Stretch = { at: number; text: string; found: boolean };

/** The text cut into stretches that do and do not belong to one of the words. */
export function stretches(text: string, words: string[]): Stretch[] {
  if (words.length === 0) return [{ at: 0, text, found: false }];
  const haystack = folded(text);
  const found = new Array<boolean>(text.length).fill(false);
  for (const word of words) {
    for (let at = haystack.indexOf(word); at >= 0; at = haystack.indexOf(word, at + 1)) {
      found.fill(true, at, at + word.length);
    }
  }
  const starts = found.flatMap((on, at) => (on === found[at - 1] ? [] : [at]));
  return starts.map((at, i) => ({ at, text: text.slice(at, starts[i + 1]), found: !!found[at] }));
}
