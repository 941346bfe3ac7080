import { Pause, Play, Square } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { duration } from '~/rules/common/time/time';
import { BLOCK_MINUTES, type D20Character, type Timer } from '~/rules/d20/schema';
import { countedBlocks, countedMinutes } from '~/rules/d20/time/meditation';
import { planSitting } from '~/rules/d20/time/sitting-plan';
import { steerSitting } from '~/store/actions/timer';
import { Button } from '~/ui/Button';
import { Notice, Stack } from '~/ui/Layout';
import { Afterwards } from './Afterwards';
import styles from './Meditation.module.css';
import { Ring } from './Ring';
import { countdown, useElapsed } from './useElapsed';

export function TimedSitting({ character, timer }: { character: D20Character; timer: Timer }): ReactElement {
  const sat = useElapsed(timer);
  const paused = timer.runningSince === null;
  const left = countdown(timer.length - sat);
  const counts = countedMinutes(sat) > 0;
  const { after, warning } = useMemo(() => planSitting(character, timer.length), [character, timer.length]);
  return (
    <>
      <Ring length={timer.length} sat={sat}>
        <b
          role="timer"
          aria-label="Time left"
          className={left.length > 7 ? styles.longFigure : styles.figure}
        >
          {left}
        </b>
        <span className="muted">
          {paused ? 'Paused' : `${countedBlocks(sat)} of ${countedBlocks(timer.length)} blocks done`}
        </span>
      </Ring>
      <Stack>
        <h2>
          Sitting for {duration(timer.length)}
          {timer.speed > 1 && <span className="muted"> ×{timer.speed}</span>}
        </h2>
        <Afterwards character={after} />
        {warning && <Notice>{warning}</Notice>}
        <Button
          look="primary"
          large
          onClick={() => steerSitting(character.id, timer.startedAt, paused ? 'resumeTimer' : 'pauseTimer')}
        >
          {paused ? <Play size={18} /> : <Pause size={18} />} {paused ? 'Resume' : 'Pause'}
        </Button>
        <Button
          look={counts ? 'plain' : 'danger'}
          large
          onClick={() => steerSitting(character.id, timer.startedAt, 'stopTimer')}
        >
          <Square size={16} /> {counts ? `Stop and keep ${countedMinutes(sat)} min` : 'Stop without credit'}
        </Button>
        {!counts && <Notice>Stop before {BLOCK_MINUTES} minutes and this sitting will not count.</Notice>}
        <p className="muted small">
          It goes on if you change page, lock the screen or close the app. Using a power or passing other time
          ends it.
        </p>
      </Stack>
    </>
  );
}
