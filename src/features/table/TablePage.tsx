import { Link } from '@tanstack/react-router';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { Page, PageHead } from '~/components/Page';
import { prefer, preference } from '~/platform/preference';
import { nameOf } from '~/rules/character';
import type { Span } from '~/rules/common/time';
import { counted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { useList } from '~/store/hooks';
import { passTogether, type Summary } from '~/store/table';
import { useCharacters } from '~/store/useCharacters';
import { Button, buttonClass } from '~/ui/Button';
import { TextField } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import { GroupDialog } from './GroupDialog';
import { GroupSelect } from './GroupSelect';
import { QuickNpc } from './QuickNpc';
import { Seat } from './Seat';
import { Selecting } from './Selecting';
import { SummaryLine } from './SummaryLine';
import { CHOSEN_GROUP, SCREENFUL, seated, useSeated } from './seating';
import styles from './Table.module.css';
import { TableClock } from './TableClock';
import { Tile } from './Tile';

const NOBODY: ReadonlySet<string> = new Set();

export function TablePage(): ReactElement {
  const [groupId, setGroupId] = useState(() => preference<string>(CHOSEN_GROUP));
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(SCREENFUL);
  const [picked, setPicked] = useState(NOBODY);
  const [summary, setSummary] = useState<Summary>();
  const [openId, setOpenId] = useState<string | null>(null);
  const [dialog, setDialog] = useState<'groups' | 'npc' | null>(null);

  const group = useList('groups').find(({ id }) => id === groupId);
  const members = useSeated(group);
  const found = useMemo(() => (query ? seated(members, undefined, query) : members), [members, query]);
  const shown = useCharacters(useMemo(() => found.slice(0, count).map(({ id }) => id), [found, count]));
  const selected = members.filter(({ id }) => picked.has(id));
  const concerned = useRef(members);
  concerned.current = selected.length > 0 ? selected : members;

  const choose = useCallback((id: string | null): void => {
    prefer(CHOSEN_GROUP, id);
    setGroupId(id);
    setPicked(NOBODY);
    setQuery('');
    setCount(SCREENFUL);
  }, []);
  const toggle = useCallback((id: string): void => {
    setPicked((old) => {
      const next = new Set(old);
      if (!next.delete(id)) next.add(id);
      return next;
    });
  }, []);
  const pass = useCallback(async (span: Span): Promise<unknown> => {
    const done = await passTogether(
      concerned.current.map(({ id }) => id),
      span,
    );
    if (done) setSummary(done);
    return done;
  }, []);

  const anySelected = selected.length > 0;
  const watched = useMemo(
    () => shown.filter(({ id }) => !anySelected || picked.has(id)),
    [shown, anySelected, picked],
  );
  const troubled =
    shown.length === members.length && shown.filter((c) => rulesOf(c).outlook(c).state !== 'fine').length;
  const head = (
    <PageHead
      title="Table"
      subtitle={`${counted(members.length, 'character')}${troubled ? ` · ${troubled} down or in danger` : ''}`}
      actions={
        <div className={styles.actions}>
          {(members.length > SCREENFUL || query) && (
            <TextField
              label="Search the table"
              hideLabel
              type="search"
              placeholder="Search"
              value={query}
              onChange={setQuery}
            />
          )}
          <GroupSelect none="Everyone" hideLabel value={group?.id ?? null} onChange={choose} />
          <Button onClick={() => setDialog('groups')}>{group ? 'Edit groups' : 'Groups'}</Button>
          <Button onClick={() => setDialog('npc')}>Quick NPC</Button>
        </div>
      }
    />
  );
  const close = (): void => setDialog(null);
  return (
    <Page head={head} dock={<TableClock characters={watched} onPass={pass} />}>
      {members.length === 0 ? (
        <Card className={styles.empty}>
          <h2>{group ? `Nobody is in ${nameOf(group)} yet` : 'Nobody is at the table yet'}</h2>
          <p className="muted">
            Everyone’s meters show here side by side, and one tap passes time for them all.
          </p>
          <Row>
            {group && <Button onClick={() => setDialog('groups')}>Choose members</Button>}
            <Link to="/characters" className={buttonClass()}>
              Make or import a character
            </Link>
          </Row>
        </Card>
      ) : (
        <div className={styles.strip}>
          <SummaryLine summary={summary} />
          <Selecting found={found} count={selected.length} onSelect={setPicked} />
        </div>
      )}
      <div className={styles.tiles}>
        {shown.map((character) => (
          <Tile
            key={character.id}
            character={character}
            outlook={rulesOf(character).outlook(character)}
            selected={picked.has(character.id)}
            onSelect={toggle}
            onOpen={setOpenId}
          />
        ))}
      </div>
      {query && found.length === 0 && <p className="muted">Nobody matches “{query}”.</p>}
      {found.length > count && (
        <MoreOnScroll shown={shown.length} onMore={() => setCount(shown.length + SCREENFUL)} />
      )}
      {openId && <Seat id={openId} onClose={() => setOpenId(null)} />}
      {dialog === 'groups' && <GroupDialog group={group} onChoose={choose} onClose={close} />}
      {dialog === 'npc' && <QuickNpc group={group} onClose={close} />}
    </Page>
  );
}
