import { Link } from '@tanstack/react-router';
import { xor } from 'es-toolkit';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { ClockBar } from '~/components/ClockBar';
import { LinkButtons } from '~/components/link/LinkButtons';
import { Party } from '~/components/link/Party';
import { Page, PageHead } from '~/components/Page';
import { prefer, preference } from '~/platform/preference';
import { nameOf } from '~/rules/character';
import type { Span } from '~/rules/common/time';
import { counted } from '~/rules/common/words';
import { groupWarning } from '~/rules/mishaps';
import { rulesOf } from '~/rules/systems';
import { useList } from '~/store/hooks';
import { passTogether, type Summary } from '~/store/table';
import { useCharacters } from '~/store/useCharacters';
import { Button, buttonClass } from '~/ui/Button';
import { TextField } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { GroupDialog } from './GroupDialog';
import { GroupSelect } from './GroupSelect';
import { QuickNpc } from './QuickNpc';
import { Seat } from './Seat';
import { SelectionBar } from './SelectionBar';
import { SummaryLine } from './SummaryLine';
import { CHOSEN_GROUP, idsOf, SCREENFUL, useMembers } from './seating';
import styles from './Table.module.css';
import { Tile } from './Tile';

export function TablePage(): ReactElement {
  const [groupId, setGroupId] = useState(() => preference<string>(CHOSEN_GROUP));
  const group = useList('groups').find(({ id }) => id === groupId);
  const kept = `table ${group?.id ?? ''}`;
  const [picked, setPicked] = useKeptState<string[]>(`${kept} selection`, []);
  const [summary, setSummary] = useKeptState<Summary | undefined>(`${kept} summary`, undefined);
  const [query, setQuery] = useState('');
  const [openId, setOpenId] = useState<string | null>(null);
  const [dialog, setDialog] = useState<'groups' | 'npc' | null>(null);

  const members = useMembers(group);
  const found = useMembers(group, query);
  const memberIds = useMemo(() => idsOf(members), [members]);
  // All of them, drawn or not, since a warning has to cover everyone.
  const characters = useCharacters(memberIds);
  const pickedIds = new Set(picked);
  const selectedIds = memberIds.filter((id) => pickedIds.has(id));
  const foundIds = new Set(idsOf(found));

  const choose = useCallback((id: string | null): void => {
    prefer(CHOSEN_GROUP, id);
    setGroupId(id);
    setQuery('');
  }, []);
  const toggle = useCallback((id: string) => setPicked((old) => xor(old, [id])), [setPicked]);
  const pass = async (span: Span): Promise<unknown> => {
    const done = await passTogether(selectedIds.length > 0 ? selectedIds : memberIds, span);
    if (done) setSummary(done);
    return done;
  };

  const watched = selectedIds.length > 0 ? characters.filter(({ id }) => pickedIds.has(id)) : characters;
  const troubled = characters.filter((c) => rulesOf(c).outlook(c).state !== 'fine').length;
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
          <LinkButtons groupId={group?.id ?? null} />
        </div>
      }
    />
  );
  const close = (): void => setDialog(null);
  return (
    <Page
      head={head}
      dock={
        <ClockBar
          offers={['meditate', 'rest']}
          warning={(span) => groupWarning(watched, span)}
          onPass={pass}
        />
      }
    >
      <Party />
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
          <SelectionBar found={found} count={selectedIds.length} onSelect={setPicked} />
        </div>
      )}
      <VirtualList
        items={characters.filter(({ id }) => foundIds.has(id))}
        keyOf={({ id }) => id}
        rowHeight={180}
        columnWidth={215}
        gap={8}
      >
        {(character) => (
          <Tile
            character={character}
            selected={pickedIds.has(character.id)}
            onSelect={toggle}
            onOpen={setOpenId}
          />
        )}
      </VirtualList>
      {query && found.length === 0 && <p className="muted">Nobody matches “{query}”.</p>}
      {openId && <Seat id={openId} onClose={() => setOpenId(null)} />}
      {dialog === 'groups' && <GroupDialog group={group} onChoose={choose} onClose={close} />}
      {dialog === 'npc' && <QuickNpc group={group} onClose={close} />}
    </Page>
  );
}
