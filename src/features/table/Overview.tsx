import { Link } from '@tanstack/react-router';
import { Swords } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { ImportFiles } from '~/components/import/ImportFiles';
import { Party } from '~/components/link/Party';
import { Page, PageHead } from '~/components/page/Page';
import { ClockBar } from '~/components/time/ClockBar';
import { nameOf } from '~/rules/character';
import { counted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import type { Group } from '~/schema/rows';
import { enterEncounter } from '~/store/actions/encounters';
import { Button, buttonClass } from '~/ui/Button';
import { SearchField } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { CalendarBar } from './calendar/CalendarBar';
import { CalendarDialog } from './calendar/CalendarDialog';
import { Elsewhere } from './Elsewhere';
import { FightSummary } from './encounter/FightSummary';
import { GroupSelect } from './groups/GroupSelect';
import { LinkButtons } from './LinkButtons';
import { MemberTile } from './MemberTile';
import { AddButtons } from './npcs/AddButtons';
import { Seat } from './Seat';
import { SelectByRole, SelectionActions } from './Selection';
import { SummaryLine } from './SummaryLine';
import { idsOf, membersOf, SCREENFUL, useMembers } from './seating';
import styles from './Table.module.css';
import { useTable } from './useTable';

type Props = { group: Group | undefined; onChoose: (id: string | null) => void; onEditGroups: () => void };

function EmptyTable({ group, onEditGroups }: Omit<Props, 'onChoose'>): ReactElement {
  return (
    <Card className={styles.empty}>
      <h2>{group ? `Nobody is in ${nameOf(group)} yet` : 'Nobody is at the table yet'}</h2>
      <p className="muted">
        This is the GM’s page. It shows everyone’s meters side by side, passes time for them all, and runs
        fights.
      </p>
      <Row>
        {group && <Button onClick={onEditGroups}>Choose members</Button>}
        <Link to="/characters" className={buttonClass()}>
          Make or import a character
        </Link>
      </Row>
    </Card>
  );
}

/** The Table between fights. */
export function Overview({ group, onChoose, onEditGroups }: Props): ReactElement {
  const [query, setQuery] = useKeptState(`table ${group?.id} search`, '', 'evening');
  const [openId, setOpenId] = useState<string | null>(null);
  const [advancing, setAdvancing] = useState(false);
  const members = useMembers(group);
  const found = useMemo(() => (query ? membersOf(members, group, query) : members), [members, group, query]);
  const table = useTable(
    group,
    useMemo(() => idsOf(members), [members]),
    'tiles',
  );
  const { characters, selectedIds } = table;
  const troubled = characters.filter((one) => rulesOf(one).outlook(one).state !== 'fine').length;
  const start = async (): Promise<void> => {
    const ids = selectedIds.size > 0 ? [...selectedIds] : idsOf(found);
    if (!(await enterEncounter(table.id, ids, 'starting the encounter'))) return;
    table.select([]);
    table.forgetSummary();
  };

  const head = (
    <PageHead
      title="Table"
      subtitle={`${counted(members.length, 'character')}${troubled ? ` · ${troubled} in trouble` : ''}`}
      actions={
        <div className={styles.actions}>
          <GroupSelect none="Everyone" hideLabel value={group?.id ?? null} onChange={onChoose} />
          <Button onClick={onEditGroups}>{group ? 'Edit groups' : 'Groups'}</Button>
          <LinkButtons groupId={group?.id ?? null} />
        </div>
      }
      tools={
        members.length > 0 && (
          <Button look="primary" className={styles.start} onClick={start}>
            <Swords size={18} /> Start encounter
          </Button>
        )
      }
    />
  );
  const dock = (
    <>
      <SummaryLine summary={table.summary} />
      {selectedIds.size > 0 && <SelectionActions table={table} className={styles.docked} />}
      <ClockBar offers={['meditate', 'rest']} warning={table.warning} onPass={table.pass} />
    </>
  );
  return (
    <Page head={head} dock={dock} undoSaysWhose>
      <Party />
      <Elsewhere group={group} onChoose={onChoose} />
      <FightSummary table={table} />
      <div className={styles.strip}>
        {members.length > 0 && <CalendarBar table={table} onAdvance={() => setAdvancing(true)} />}
        {(members.length > SCREENFUL || query) && (
          <SearchField label="Search the table" placeholder="Search" value={query} onChange={setQuery} />
        )}
        {members.length > 1 && <SelectByRole found={found} onSelect={table.select} />}
        <div className={styles.group}>
          <AddButtons table={table} />
          <ImportFiles />
        </div>
      </div>
      {members.length === 0 && <EmptyTable group={group} onEditGroups={onEditGroups} />}
      <VirtualList
        items={found}
        keyOf={({ id }) => id}
        rowHeight={170}
        columnWidth={members.length > 12 ? 215 : 250}
        gap={8}
      >
        {(card) => (
          <MemberTile
            card={card}
            calendar={table.calendarOf(card)}
            selected={selectedIds.has(card.id)}
            onSelect={table.toggle}
            onOpen={setOpenId}
          />
        )}
      </VirtualList>
      {query && found.length === 0 && <p className="muted">Nobody matches “{query}”.</p>}
      {openId && <Seat id={openId} onClose={() => setOpenId(null)} />}
      {advancing && <CalendarDialog table={table} onClose={() => setAdvancing(false)} />}
    </Page>
  );
}
