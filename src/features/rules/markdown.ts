// Runs in the build, so that the app ships the reference as data and no Markdown reader.
import { lexer, type MarkedToken, type Token } from 'marked';

export type Inline =
  { kind: 'plain' | 'strong' | 'code' | 'mark'; text: string } | { kind: 'link'; text: string; href: string };
export type Line = Inline[];

/** The few kinds of Markdown block that docs/rules.md may use. */
export type Block =
  | { kind: 'paragraph' | 'example'; line: Line }
  | { kind: 'bullets' | 'steps'; items: Line[] }
  | { kind: 'table'; head: Line[]; rows: Line[][] };

export type Topic = { id: string; title: string; blocks: Block[] };
export type Part = Topic & { topics: Topic[] };
export type Reference = { intro: Block[]; parts: Part[] };

/** The anchor that GitHub gives a heading, so that one link serves the file and the app. */
const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');

/** Says where a rule comes from. */
const MARK = /\((class|base|reading|ruling(?: \d+)?)\)/;

// Splitting on a group leaves the matches at the odd places.
const withMarks = (text: string): Line =>
  text
    .replace(/\s+/g, ' ')
    .split(MARK)
    .map((piece, i) => ({ kind: i % 2 ? 'mark' : 'plain', text: piece }));

function unsupported({ type, raw }: Token): never {
  throw new Error(`The rules page cannot show this ${type}: ${raw}`);
}

function readLine(tokens: Token[]): Line {
  return (tokens as MarkedToken[]).flatMap((token): Line => {
    switch (token.type) {
      case 'text':
      case 'paragraph':
        return token.tokens ? readLine(token.tokens) : withMarks(token.text);
      case 'escape':
        return [{ kind: 'plain', text: token.text }];
      case 'space':
        return [{ kind: 'plain', text: ' ' }];
      case 'strong':
        return [{ kind: 'strong', text: token.text }];
      case 'codespan':
        return [{ kind: 'code', text: token.text }];
      case 'link':
        return [{ kind: 'link', text: token.text, href: token.href }];
      default:
        return unsupported(token);
    }
  });
}

const readEach = (parts: { tokens: Token[] }[]): Line[] => parts.map(({ tokens }) => readLine(tokens));

function readBlock(token: MarkedToken): Block {
  switch (token.type) {
    case 'paragraph':
      return { kind: 'paragraph', line: readLine(token.tokens) };
    case 'blockquote':
      return { kind: 'example', line: readLine(token.tokens) };
    case 'list':
      return { kind: token.ordered ? 'steps' : 'bullets', items: readEach(token.items) };
    case 'table':
      return { kind: 'table', head: readEach(token.header), rows: token.rows.map(readEach) };
    default:
      return unsupported(token);
  }
}

/** `##` opens a part and `###` a topic. */
export function readReference(markdown: string): Reference {
  const reference: Reference = { intro: [], parts: [] };
  let blocks = reference.intro;
  for (const token of lexer(markdown) as MarkedToken[]) {
    if (token.type !== 'heading') {
      if (token.type !== 'space') blocks.push(readBlock(token));
    } else if (token.depth > 1) {
      blocks = [];
      const topic = { id: anchorOf(token.text), title: token.text, blocks };
      if (token.depth === 2) reference.parts.push({ ...topic, topics: [] });
      else reference.parts.at(-1)?.topics.push(topic);
    }
  }
  return reference;
}
