import { ArrowRight, Plus } from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { clearPicked } from '~/components/character/useSelection';
import { Page, PageHead } from '~/components/page/Page';
import { ClockBar } from '~/components/time/ClockBar';
import { nameOf } from '~/rules/character';
import { clockFace } from '~/rules/common/time/time';
import { nextTurn } from '~/rules/encounter/order';
import type { Encounter } from '~/rules/encounter/schema';
import { skippedIn } from '~/rules/encounter/turns';
import type { Group } from '~/schema/rows';
import { changeOrder, endEncounter } from '~/store/actions/encounters';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { VirtualList } from '~/ui/VirtualList';
import { GroupSelect } from '../groups/GroupSelect';
import { LinkButtons } from '../LinkButtons';
import { NumberedName } from '../NumberedName';
import { AddFoe } from '../npcs/AddFoe';
import { SelectionActions } from '../Selection';
import { SummaryLine } from '../SummaryLine';
import { idsOf, useMembers } from '../seating';
import tableStyles from '../Table.module.css';
import { useTable } from '../useTable';
import styles from './Encounter.module.css';
import { FighterTile, type OnRevise } from './FighterTile';
import { useFightSummary } from './FightSummary';
import { JoinDialog } from './JoinDialog';
import { TurnPanel } from './TurnPanel';

/** A longer order is drawn only near the screen, and so cannot be a phone's sideways strip. */
const SHORT_ORDER = 30;

type Props = { group: Group | undefined; encounter: Encounter; onChoose: (id: string | null) => void };

/** The Table during a fight: the order, and beside it the rolls of whoever's turn it is. */
export function EncounterView({ group, encounter, onChoose }: Props): ReactElement {
  const { id, round, currentId, fighters } = encounter;
  const table = useTable(
    group,
    useMemo(() => idsOf(fighters), [fighters]),
    'fight',
  );
  const { setSummary, forgetSummary } = table;
  const [, setFightSummary] = useFightSummary(id);
  const [dialog, setDialog] = useState<'foe' | 'join' | null>(null);
  const fight = useRef<HTMLDivElement>(null);
  const hasGroups = useList('groups').length > 0;
  const cast = new Map(table.characters.map((character) => [character.id, character]));
  const outsiders = useMembers(group).filter((card) => !cast.has(card.id));
  const rows = fighters.flatMap((fighter) => {
    const character = cast.get(fighter.id);
    return character ? [{ fighter, character }] : [];
  });

  // Looking at someone else lasts only until the turn moves on.
  const turn = `${round} ${currentId}`;
  const [look, setLook] = useState<{ turn: string; id: string | null }>({ turn, id: null });
  if (look.turn !== turn) setLook({ turn, id: null });
  const open = useCallback((other: string | null) => setLook((old) => ({ ...old, id: other })), []);
  const current = rows.findIndex(({ fighter }) => fighter.id === currentId);
  const shown = rows.find(({ fighter }) => fighter.id === look.id) ?? rows[current];
  const next = cast.get(nextTurn(encounter, skippedIn(cast)).currentId ?? '');

  const revise = useCallback<OnRevise>(
    async (label, revision, typedId) => {
      const done = await changeOrder(id, label, revision, typedId);
      if (!done?.turnMoved) return done;
      // A turn opens at the list of rolls, and not at last round's result.
      clearPicked(done.encounter.currentId ?? '');
      if (done.mishaps.length > 0)
        setSummary({ title: `Round ${done.encounter.round}`, mishaps: done.mishaps });
      else forgetSummary();
      return done;
    },
    [id, setSummary, forgetSummary],
  );
  const passTurn = (): Promise<unknown> => {
    // On a phone, this gives the whole screen to the order and the rolls.
    fight.current?.scrollIntoView();
    return revise('next turn', nextTurn);
  };
  const end = async (): Promise<void> => {
    const ended = await endEncounter(id);
    if (!ended) return;
    setFightSummary(ended);
    table.select([]);
    forgetSummary();
  };

  const head = (
    <PageHead
      title={`Round ${round}`}
      subtitle={`${clockFace(table.clock)} · ${rows.length} fighting`}
      actions={
        <div className={tableStyles.actions}>
          {hasGroups && (
            <GroupSelect none="Everyone" hideLabel value={group?.id ?? null} onChange={onChoose} />
          )}
          <Button onClick={() => setDialog('foe')}>
            <Plus size={18} /> Add foe
          </Button>
          {outsiders.length > 0 && <Button onClick={() => setDialog('join')}>Bring in</Button>}
          <LinkButtons groupId={group?.id ?? null} />
        </div>
      }
      tools={
        <Button look="quiet" onClick={end}>
          End encounter
        </Button>
      }
    />
  );
  const dock = (
    <>
      {table.summary && <SummaryLine summary={table.summary} />}
      <Button look="primary" className={styles.nextTurn} onClick={passTurn}>
        Next turn <ArrowRight size={20} />
      </Button>
      <p className={styles.upNext}>
        {next && (
          <>
            Next: <NumberedName name={nameOf(next)} />
          </>
        )}
      </p>
      <div className={styles.time}>
        <ClockBar brief offers={['meditate', 'rest']} warning={table.warning} onPass={table.pass} />
      </div>
    </>
  );
  const close = (): void => setDialog(null);
  return (
    <Page head={head} dock={dock} fill undoSaysWhose>
      <div ref={fight} className={styles.fight}>
        <div className={classes(styles.order, rows.length <= SHORT_ORDER && styles.strip)}>
          <VirtualList
            items={rows}
            keyOf={({ fighter }) => fighter.id}
            rowHeight={56}
            gap={5}
            wholeUpTo={SHORT_ORDER}
            reveal={current}
          >
            {({ fighter, character }, index) => (
              <FighterTile
                character={character}
                score={fighter.initiative.score}
                hidden={fighter.hidden}
                current={index === current}
                open={fighter === shown?.fighter}
                selected={table.selectedIds.has(fighter.id)}
                onSelect={table.toggle}
                onOpen={open}
                onRevise={revise}
              />
            )}
          </VirtualList>
        </div>
        <div className={styles.side}>
          {table.selectedIds.size > 0 && <SelectionActions table={table} />}
          {shown ? (
            <TurnPanel
              {...shown}
              encounter={encounter}
              order={rows.map(({ fighter }) => fighter.id)}
              onRevise={revise}
              onBack={() => open(null)}
            />
          ) : (
            <p className="muted">Nobody has the turn. Tap Next turn, add a foe, or end the encounter.</p>
          )}
        </div>
      </div>
      {dialog === 'foe' && <AddFoe table={table} inFight onClose={close} />}
      {dialog === 'join' && <JoinDialog encounterId={id} outsiders={outsiders} onClose={close} />}
    </Page>
  );
}
