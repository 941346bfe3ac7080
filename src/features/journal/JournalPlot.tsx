import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import type { System } from '~/rules/character';
import { QUANTITY_NAMES, type Readings } from '~/rules/common/report';
import { clockFace, gameDay, MINUTE, timeOfDay } from '~/rules/common/time/time';
import { figure, listed } from '~/rules/common/words';
import { walkJournal } from '~/store/actions/journal';
import { useRead } from '~/store/useRead';
import { Button, Chip, IconButton } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Card, Row } from '~/ui/Layout';
import { type Series, StepPlot } from '~/ui/StepPlot';
import styles from './Journal.module.css';
import { type Moment, momentsOf } from './moments';
import { useRevision } from './useEntries';

/** Entries to a plot. More would put its points too close to tap. */
const STRETCH = 100;
const BESIDE_THE_LIST = '(width >= 1000px)';
const SHORTEST_AXIS = 10 * MINUTE;

type Line = Omit<Series, 'points'> & { read: (readings: Readings) => number };

/** A system's psi, or the body of someone who has none. */
type Plotted = System | 'body';

/** The marker rides on the first line. */
const LINES: Record<Plotted, [Line, ...Line[]]> = {
  body: [{ name: 'HP', colour: 'hp', filled: true, read: ({ hp = 0 }) => hp }],
  d20: [
    {
      name: 'Drain + Strain',
      colour: 'strain',
      filled: true,
      read: ({ drain = 0, strain = 0 }) => drain + strain,
    },
    { name: 'Drain', colour: 'drain', read: ({ drain = 0 }) => drain },
    { name: 'Threshold', colour: 'threshold', dashed: true, read: ({ threshold = 0 }) => threshold },
  ],
  gurps: [
    { name: 'QP', colour: 'qp', filled: true, read: ({ qp = 0 }) => qp },
    { name: QUANTITY_NAMES.reserve, colour: 'reserve', read: ({ reserve = 0 }) => reserve },
    { name: 'FP', colour: 'fp', read: ({ fp = 0 }) => fp },
  ],
};

type Stretch = { moments: Moment[]; next: number | null };

function useStretch(characterId: string, beyond: number | undefined): Stretch | undefined {
  return useRead(async () => {
    const { done, value } = await walkJournal(characterId, { beyond, first: STRETCH }).next();
    return done ? undefined : { moments: momentsOf(value.entries), next: value.next };
  }, [characterId, beyond, useRevision()]);
}

type PlotProps = {
  plotted: Plotted;
  moments: Moment[];
  at: Moment;
  onPick: (moment: Moment | undefined) => void;
};

function Plot({ plotted, moments, at, onPick }: PlotProps): ReactElement {
  const lines = LINES[plotted];
  const from = moments[0]?.clock ?? 0;
  const to = Math.max(moments.at(-1)?.clock ?? 0, from + SHORTEST_AXIS);
  const oneDay = gameDay(from) === gameDay(to);
  const peaks = lines.map(({ read }) => Math.max(...moments.map(({ readings }) => read(readings))));
  const index = moments.indexOf(at);
  const step = (by: number) => (): void => onPick(moments[index + by] ?? at);
  return (
    <>
      <StepPlot
        label={`${listed(lines.map((line) => line.name))}, from ${clockFace(from)} to ${clockFace(to)}`}
        series={lines.map(({ read, ...line }) => ({
          ...line,
          dotted: !line.dashed,
          points: moments.map(({ clock, readings, drifted }) => [clock, read(readings), read(drifted)]),
        }))}
        x={[from, to]}
        xLabel={(clock) => (oneDay ? timeOfDay(clock - (clock % MINUTE)) : `Day ${gameDay(clock)}`)}
        yTicks={[at.readings.threshold ?? [], ...peaks, 0].flat()}
        marker={{ at: [at.clock, lines[0].read(at.readings)], colour: 'text' }}
        onPick={(picked) => onPick(moments[picked])}
      />
      <div className={styles.point}>
        <div aria-live="polite" aria-atomic="true">
          <p>
            <b>{clockFace(at.clock)}</b> {at.text}{' '}
          </p>
          {lines.map(({ name, colour, read }) => (
            <span key={name} style={tint(colour)}>
              {name} {figure(read(at.readings))}{' '}
            </span>
          ))}
        </div>
        <IconButton repeats label="Previous point" onClick={step(-1)}>
          <ChevronLeft size={20} />
        </IconButton>
        <IconButton repeats label="Next point" onClick={step(1)}>
          <ChevronRight size={20} />
        </IconButton>
      </div>
    </>
  );
}

type Props = { characterId: string; plotted: Plotted; onFind: (serial: number) => void };

function Stretches({ characterId, plotted, onFind }: Props): ReactElement | null {
  /** The serial that each earlier stretch lies below, for as far back as the player has gone. */
  const [trail, setTrail] = useState<number[]>([]);
  const [oneDay, setOneDay] = useState(false);
  const [picked, setPicked] = useState<Moment>();
  const stretch = useStretch(characterId, trail.at(-1));
  if (!stretch) return null;
  const { moments, next } = stretch;
  const at = picked && moments.includes(picked) ? picked : moments.at(-1);
  const ofDay = moments.filter(({ clock }) => gameDay(clock) === gameDay(at?.clock ?? 0));
  const onPick = (moment: Moment | undefined): void => {
    setPicked(moment);
    // Under the plot, bringing the entry into view would scroll the plot away.
    if (moment && matchMedia(BESIDE_THE_LIST).matches) onFind(moment.serial);
  };
  return (
    <>
      {at ? (
        <Plot plotted={plotted} moments={oneDay ? ofDay : moments} at={at} onPick={onPick} />
      ) : (
        <p className="muted">Nothing to plot here.</p>
      )}
      <Row className={styles.stretches}>
        {at && (
          <Button className={styles.show} onClick={() => onFind(at.serial)}>
            Show this entry
          </Button>
        )}
        {at && ofDay.length < moments.length && (
          <Chip on={oneDay} onClick={() => setOneDay(!oneDay)}>
            Day {gameDay(at.clock)} only
          </Chip>
        )}
        {next !== null && <Button onClick={() => setTrail([...new Set([...trail, next])])}>Earlier</Button>}
        {trail.length > 0 && <Button onClick={() => setTrail(trail.slice(0, -1))}>Later</Button>}
      </Row>
    </>
  );
}

/** The meters over game time. */
export const JournalPlot = memo(function JournalPlot(props: Props): ReactElement {
  return (
    <Card className={styles.plot} title="Over game time">
      <Stretches {...props} />
    </Card>
  );
});
