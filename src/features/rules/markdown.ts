/** The few kinds of Markdown block that docs/rules.md uses. Their text may hold inline marks. */
export type Block =
  | { kind: 'paragraph' | 'example'; text: string }
  | { kind: 'bullets' | 'steps'; items: string[] }
  | { kind: 'table'; head: string[]; rows: string[][] };

export type Topic = { id: string; title: string; blocks: Block[] };
export type Part = Topic & { topics: Topic[] };
export type Reference = { intro: Block[]; parts: Part[] };

/** The anchor that GitHub gives a heading, so that one link serves the file and the app. */
const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');

const unwrapped = (text: string): string => text.replace(/\s*\n\s*/g, ' ').trim();

const cells = (line: string): string[] =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

function readBlock(text: string): Block {
  if (text.startsWith('|')) {
    const [head = [], , ...rows] = text.split('\n').map(cells);
    return { kind: 'table', head, rows };
  }
  if (text.startsWith('>')) return { kind: 'example', text: unwrapped(text.replace(/^> ?/gm, '')) };
  const [before, ...items] = text.split(/^(?:-|\d+\.) /m);
  if (before) return { kind: 'paragraph', text: unwrapped(text) };
  return { kind: text.startsWith('-') ? 'bullets' : 'steps', items: items.map(unwrapped) };
}

/** `##` opens a part and `###` a topic. */
export function readReference(markdown: string): Reference {
  const reference: Reference = { intro: [], parts: [] };
  let blocks = reference.intro;
  const spaced = markdown.replaceAll('\r', '').replace(/^#+ .*$/gm, '\n$&\n');
  for (const text of spaced.trim().split(/\n{2,}/)) {
    const [, level, title = ''] = /^(#+) (.*)/.exec(text) ?? [];
    if (!level) blocks.push(readBlock(text));
    if (!level || level === '#') continue;
    blocks = [];
    const topic = { id: anchorOf(title), title, blocks };
    if (level === '##') reference.parts.push({ ...topic, topics: [] });
    else reference.parts.at(-1)?.topics.push(topic);
  }
  return reference;
}

export type Inline =
  { kind: 'plain' | 'strong' | 'code' | 'mark'; text: string } | { kind: 'link'; text: string; href: string };

const INLINE = /(\[[^\]]+\]\([^)]+\)|\*\*[^*]+\*\*|`[^`]+`|\((?:class|base|reading|ruling(?: \d+)?)\))/;

export const readInline = (text: string): Inline[] =>
  text.split(INLINE).map((piece, i): Inline => {
    // Splitting on a group leaves the matches at the odd places.
    if (i % 2 === 0) return { kind: 'plain', text: piece };
    if (piece.startsWith('*')) return { kind: 'strong', text: piece.slice(2, -2) };
    if (piece.startsWith('`')) return { kind: 'code', text: piece.slice(1, -1) };
    if (piece.startsWith('(')) return { kind: 'mark', text: piece.slice(1, -1) };
    const [label = '', href = ''] = piece.slice(1, -1).split('](');
    return { kind: 'link', text: label, href };
  });
