import { type ReactElement, useState } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import type { Bond } from '~/rules/gurps/gestalt/schema';
import { Choice } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import styles from './Gestalt.module.css';
import { Graph, Legend } from './Graph';
import type { MemberView } from './member-views';

const KINDS = [
  ['touch', 'Touch'],
  ['mental', 'Mental'],
] as const;

type Props = {
  group: GestaltGroup;
  views: readonly MemberView[];
  live?: readonly Bond[];
  /** Given while links are being drawn. */
  onLink?: (link: Bond) => void;
  onOpen: (memberId: string) => void;
};

/** The graph. A tap opens a member or, with `onLink`, picks one end of a link. */
export function Board({ group, views, live, onLink, onOpen }: Props): ReactElement {
  const drawing = !!onLink;
  const { links, shape } = group.gestalt;
  const [kind, setKind] = useState<Bond['kind']>('touch');
  const [fromId, setFromId] = useState<string | null>(null);
  const from = views.find((view) => view.id === fromId);
  if (!drawing && fromId) setFromId(null);

  const pickEnd = (toId: string): void => {
    setFromId(from ? null : toId);
    if (from && from.id !== toId) onLink?.({ fromId: from.id, toId, kind });
  };
  const nameOf = new Map(views.map(({ id, name }) => [id, name]));
  return (
    <Card className={styles.board} aria-label="Links">
      <Graph
        views={views}
        links={links}
        live={live}
        chain={!drawing && shape === 'line' && links.every((link) => link.kind === 'touch')}
        from={drawing ? (from?.id ?? null) : undefined}
        onTap={drawing ? pickEnd : onOpen}
      />
      <ul className="unseen" aria-live={drawing ? 'polite' : 'off'}>
        {links.map(({ fromId, toId, kind }) => (
          <li key={`${fromId} ${toId}`}>
            {`${nameOf.get(fromId)} ${kind === 'touch' ? 'touches' : 'has a mental link with'} ${nameOf.get(toId)}`}
          </li>
        ))}
      </ul>
      {drawing ? (
        <Row unbroken>
          <p className="small" aria-live="polite">
            {from
              ? `Now pick who ${from.name} links to.`
              : 'Pick two members to link them, and the same two to part them.'}
          </p>
          <div className={styles.whole}>
            <Choice label="Kind of link" hideLabel value={kind} options={KINDS} onChange={setKind} />
          </div>
        </Row>
      ) : (
        <Legend />
      )}
    </Card>
  );
}
