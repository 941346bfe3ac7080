// biome-ignore-all lint/suspicious/noArrayIndexKey: the reference is fixed text, and never reorders.
import { Link } from '@tanstack/react-router';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import type { Block, Inline, Line } from './markdown';
import styles from './Rules.module.css';
import { topicOfMark } from './reference';
import { stretches } from './search';

/** The words being searched for. */
export const Sought = createContext<string[]>([]);

export function Highlighted({ text }: { text: string }): ReactNode {
  return stretches(text, use(Sought)).map(({ at, text, found }) =>
    found ? <mark key={at}>{text}</mark> : text,
  );
}

export function TopicLink({ topic, children }: { topic: string; children: ReactNode }): ReactElement {
  return (
    <Link to="/rules" search={{ topic }} resetScroll={false}>
      <span className="unseen">Rule: </span>
      {children}
    </Link>
  );
}

function Piece({ piece }: { piece: Inline }): ReactNode {
  const text = <Highlighted text={piece.text} />;
  switch (piece.kind) {
    case 'plain':
      return text;
    case 'strong':
      return <b>{text}</b>;
    case 'code':
      return <code>{text}</code>;
    case 'mark': {
      const topic = topicOfMark(piece.text);
      return (
        <small className={styles.mark}>{topic ? <TopicLink topic={topic}>{text}</TopicLink> : text}</small>
      );
    }
    case 'link':
      if (piece.href.startsWith('#')) return <TopicLink topic={piece.href.slice(1)}>{text}</TopicLink>;
      return (
        <a href={piece.href} target="_blank" rel="noreferrer">
          {text}
        </a>
      );
  }
}

const inline = (line: Line): ReactNode => line.map((piece, i) => <Piece key={i} piece={piece} />);

function BlockView({ block }: { block: Block }): ReactElement {
  switch (block.kind) {
    case 'paragraph':
      return <p>{inline(block.line)}</p>;
    case 'example':
      return (
        <p className={styles.example}>
          <b>Example</b> {inline(block.line)}
        </p>
      );
    case 'bullets':
    case 'steps': {
      const List = block.kind === 'steps' ? 'ol' : 'ul';
      return (
        <List>
          {block.items.map((item, i) => (
            <li key={i}>{inline(item)}</li>
          ))}
        </List>
      );
    }
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {block.head.map((cell, i) =>
                cell.length > 0 ? <th key={i}>{inline(cell)}</th> : <td key={i} />,
              )}
            </tr>
          </thead>
          <tbody>
            {block.rows.map((row, r) => (
              <tr key={r}>
                {row.map((cell, i) => (
                  <td key={i}>{inline(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
  }
}

export function Prose({ blocks }: { blocks: Block[] }): ReactNode {
  return blocks.map((block, i) => <BlockView key={i} block={block} />);
}
