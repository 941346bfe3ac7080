import { Link, useParams } from '@tanstack/react-router';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { chime, unlockSound } from '~/platform/chime';
import { keepAwake } from '~/platform/wake-lock';
import { nameOf } from '~/rules/character';
import type { Timer } from '~/rules/d20/schema';
import { countedBlocks } from '~/rules/d20/time/meditation';
import { elapsed, isDue } from '~/rules/d20/time/timer';
import { creditSitting } from '~/store/actions/timer';
import { isSitting, type Sitter, useStore } from '~/store/store';
import styles from './Timekeeper.module.css';
import { countdown, useElapsed } from './useElapsed';

const CHECK_MS = 500;
const RETRY_MS = 10_000;

function strike(times: number): void {
  if (useStore.getState().settings.sound) chime(times);
}

/** Credits a running timer's minutes as they come, keeps the screen on, and chimes. */
function Running({ id, timer }: { id: string; timer: Timer }): null {
  const restUntil = useRef(0);
  const credit = useEffectEvent(async () => {
    if (Date.now() < restUntil.current || !isDue(timer, Date.now())) return;
    restUntil.current = Infinity;
    restUntil.current = (await creditSitting(id)) ? 0 : Date.now() + RETRY_MS;
  });
  const chimeIfDone = useEffectEvent(() => elapsed(timer, Date.now()) >= timer.length && strike(3));

  useEffect(() => {
    void credit();
    const interval = setInterval(() => credit(), CHECK_MS);
    const letSleep = keepAwake();
    return () => {
      clearInterval(interval);
      letSleep();
      chimeIfDone();
    };
  }, []);

  const blocks = countedBlocks(timer.sat);
  const chimed = useRef(blocks);
  useEffect(() => {
    if (blocks > chimed.current) strike(1);
    chimed.current = blocks;
  }, [blocks]);
  return null;
}

function Reminder({ sitter, others }: { sitter: Sitter; others: number }): ReactElement {
  const { timer } = sitter.play;
  const left = timer.length - useElapsed(timer);
  return (
    <nav aria-label="Timer">
      <Link to="/characters/$id/meditate" params={{ id: sitter.id }} className={styles.reminder}>
        <b>{timer.runningSince === null ? 'Sitting paused' : 'Sitting'} </b>
        <span className={styles.who}>
          {nameOf(sitter)}
          {others > 0 && ` and ${others} more`}{' '}
        </span>
        <b className={styles.left}>{countdown(left)}</b>
      </Link>
    </nav>
  );
}

/** Lives in the shell while anyone has a timer, so that a sitting goes on whichever page is open. */
export function Timekeeper(): ReactElement {
  const sitters = useStore(useShallow((state) => [...state.characters.values()].filter(isSitting)));
  const openId = useParams({ strict: false, select: (params) => params.id });
  const shown = sitters.find(({ id }) => id === openId) ?? sitters[0];
  // After a reload, sound stays locked until a tap, and the only one may be on Resume.
  useEffect(() => {
    document.addEventListener('click', unlockSound);
    return () => document.removeEventListener('click', unlockSound);
  }, []);
  return (
    <>
      {sitters.map(
        ({ id, play: { timer } }) =>
          timer.runningSince !== null && <Running key={id} id={id} timer={timer} />,
      )}
      {shown && <Reminder sitter={shown} others={sitters.length - 1} />}
    </>
  );
}
