import { ArrowRight } from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { clearPicked } from '~/components/character/useSelection';
import { Page, PageHead } from '~/components/page/Page';
import { ClockBar } from '~/components/time/ClockBar';
import { nameOf } from '~/rules/character';
import { clockFace, type Span } from '~/rules/common/time/time';
import { nextTurn } from '~/rules/encounter/order';
import type { Encounter } from '~/rules/encounter/schema';
import { skippedIn } from '~/rules/encounter/turns';
import type { Group } from '~/schema/rows';
import { changeOrder, endEncounter, passRound, type Stepped } from '~/store/actions/encounters';
import { useList } from '~/store/hooks';
import { useTableCards } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { DialogButton } from '~/ui/DialogButton';
import { scrollSign } from '~/ui/scroll-sign';
import { VirtualList } from '~/ui/VirtualList';
import { Elsewhere } from '../Elsewhere';
import { GroupSelect } from '../groups/GroupSelect';
import { LinkButtons } from '../LinkButtons';
import { NumberedName } from '../NumberedName';
import { AddButtons } from '../npcs/AddButtons';
import { EncounterNotes } from '../prepared/EncounterNotes';
import { SelectionActions } from '../Selection';
import { SummaryLine } from '../SummaryLine';
import { idsOf } from '../seating';
import tableStyles from '../Table.module.css';
import { useTable } from '../useTable';
import styles from './Encounter.module.css';
import { FighterTile, type OnRevise } from './FighterTile';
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
  const top = useRef<HTMLDivElement>(null);
  const hasGroups = useList('groups').length > 0;
  const cast = new Map(table.characters.map((character) => [character.id, character]));
  const hasOutsiders = useTableCards().some((card) => card.system && !card.binnedAt && !cast.has(card.id));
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

  const show = useCallback(
    (done: Stepped | undefined) => {
      if (!done?.turnMoved) return done;
      // A turn opens at the list of rolls, and not at last round's result.
      clearPicked(done.encounter.currentId ?? '');
      if (done.mishaps.length > 0)
        setSummary({ title: `Round ${done.encounter.round}`, mishaps: done.mishaps });
      else forgetSummary();
      return done;
    },
    [setSummary, forgetSummary],
  );
  const revise = useCallback<OnRevise>(
    async (label, revision, move) => show(await changeOrder(id, label, revision, move)),
    [id, show],
  );
  // For everyone, a round is a round of the fight.
  const pass = async (span: Span): Promise<unknown> =>
    span.seconds === 'round' && table.selectedIds.size === 0 ? show(await passRound(id)) : table.pass(span);
  const showPanel = useCallback(() => top.current?.scrollIntoView({ block: 'end' }), []);
  const passTurn = (): Promise<unknown> => {
    // On a phone, this gives the whole screen to the order and the rolls.
    top.current?.scrollIntoView();
    return revise('next turn', nextTurn);
  };
  const end = async (): Promise<void> => {
    if (!(await endEncounter(id))) return;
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
        <ClockBar brief offers={['meditate', 'rest']} warning={table.warning} onPass={pass} />
      </div>
    </>
  );
  return (
    <Page head={head} dock={dock} fill undoSaysWhose>
      <Elsewhere group={group} onChoose={onChoose} />
      <div className={styles.fight}>
        <div className={styles.above}>
          <div className={styles.newcomers}>
            <AddButtons table={table} inFight />
            {hasOutsiders && (
              <DialogButton dialog={(close) => <JoinDialog encounter={encounter} onClose={close} />}>
                Bring in
              </DialogButton>
            )}
          </div>
          {encounter.packIds && <EncounterNotes packIds={encounter.packIds} />}
        </div>
        <div ref={top} className={styles.play}>
          <div ref={scrollSign} className={classes(styles.order, rows.length <= SHORT_ORDER && styles.strip)}>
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
                onPicked={showPanel}
              />
            ) : (
              <p className="muted">
                {currentId ? 'The one whose turn it is has gone.' : 'Nobody is left to act this round.'} Tap
                Next turn to go on.
              </p>
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
