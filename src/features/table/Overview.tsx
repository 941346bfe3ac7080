import { Link } from '@tanstack/react-router';
import { Plus, Swords } from 'lucide-react';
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
import { AddFoe } from './npcs/AddFoe';
import { QuickNpc } from './npcs/QuickNpc';
import { Seat } from './Seat';
import { SelectByRole, SelectionActions } from './Selection';
import { SummaryLine } from './SummaryLine';
import { idsOf, SCREENFUL, useMembers } from './seating';
import styles from './Table.module.css';
import { Tile } from './Tile';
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
  const [dialog, setDialog] = useState<'calendar' | 'foe' | 'npc' | null>(null);
  const members = useMembers(group);
  const found = useMembers(group, query);
  const table = useTable(
    group,
    useMemo(() => idsOf(members), [members]),
    'tiles',
  );
  const { characters, selectedIds } = table;
  const foundIds = new Set(idsOf(found));
  const troubled = characters.filter((one) => rulesOf(one).outlook(one).state !== 'fine').length;
  const close = (): void => setDialog(null);
  const start = async (): Promise<void> => {
    const ids = [...(selectedIds.size > 0 ? selectedIds : foundIds)];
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
        {members.length > 0 && <CalendarBar table={table} onAdvance={() => setDialog('calendar')} />}
        {(members.length > SCREENFUL || query) && (
          <SearchField label="Search the table" placeholder="Search" value={query} onChange={setQuery} />
        )}
        {members.length > 1 && <SelectByRole found={found} onSelect={table.select} />}
        <div className={styles.group}>
          {' '}
          <Button onClick={() => setDialog('foe')}>
            <Plus size={18} /> Add foe
          </Button>
          <Button onClick={() => setDialog('npc')}>Quick NPC</Button>
          <ImportFiles />
        </div>
      </div>
      {members.length === 0 && <EmptyTable group={group} onEditGroups={onEditGroups} />}
      <VirtualList
        items={characters.filter(({ id }) => foundIds.has(id))}
        keyOf={({ id }) => id}
        rowHeight={170}
        columnWidth={members.length > 12 ? 215 : 250}
        gap={8}
      >
        {(character) => (
          <Tile
            character={character}
            behind={(table.calendarOf(character) ?? character.play.clock) - character.play.clock}
            selected={selectedIds.has(character.id)}
            onSelect={table.toggle}
            onOpen={setOpenId}
          />
        )}
      </VirtualList>
      {query && found.length === 0 && <p className="muted">Nobody matches “{query}”.</p>}
      {openId && <Seat id={openId} onClose={() => setOpenId(null)} />}
      {dialog === 'calendar' && <CalendarDialog table={table} onClose={close} />}
      {dialog === 'foe' && <AddFoe table={table} onClose={close} />}
      {dialog === 'npc' && <QuickNpc table={table} onClose={close} />}
    </Page>
  );
}
