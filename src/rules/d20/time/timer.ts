import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { checkSpan, duration, MINUTE } from '~/rules/common/time/time';
import { closeScene, openScene, type Scene } from '~/rules/d20/play/scene';
import { incapacity, isConscious } from '~/rules/d20/play/status';
import { type D20Character, TIMER_LIMITS, type Timer } from '~/rules/d20/schema';
import { rise } from './meditation';
import { sit } from './step';

type Result = Outcome<D20Character>;

/** Wall milliseconds that the timer has run. A device clock that is set back takes nothing away. */
function ranBy(timer: Timer, now: number): number {
  const running = timer.runningSince === null ? 0 : Math.max(0, now - timer.runningSince);
  const wall = (seconds: number): number => Math.ceil((seconds * 1_000) / timer.speed);
  return Math.min(wall(timer.length), Math.max(wall(timer.sat), timer.ran + running));
}

/** Game seconds sat by `now`, credited or not. */
export const elapsed = (timer: Timer, now: number): number =>
  Math.min(timer.length, Math.floor((ranBy(timer, now) * timer.speed) / 1_000));

/** Game seconds that have been sat but not credited, in whole minutes. */
const owed = (timer: Timer, now: number): number =>
  Math.max(0, Math.floor(elapsed(timer, now) / MINUTE) * MINUTE - timer.sat);

/** Whether there is anything for `creditTimer` to do. */
export const isDue = (timer: Timer, now: number): boolean =>
  owed(timer, now) > 0 || timer.sat >= timer.length;

export function startTimer(character: D20Character, length: number, speed: number, now: number): Result {
  const reason = incapacity(character, 'meditate');
  if (reason) refuse(reason);
  if (character.play.timer) refuse(`${character.name} is already meditating.`);
  checkSpan(character.play.clock, length);
  if (length % MINUTE !== 0 || length > TIMER_LIMITS.length) {
    refuse(`A timed sitting lasts whole minutes, up to ${duration(TIMER_LIMITS.length)}.`);
  }
  if (!Number.isInteger(speed) || speed < 1 || speed > TIMER_LIMITS.speed) {
    refuse(`The timer runs from 1 to ${TIMER_LIMITS.speed} times as fast as real time.`);
  }
  const scene = openScene(character);
  scene.character.play.timer = { startedAt: now, length, sat: 0, speed, ran: 0, runningSince: now };
  return closeScene(scene, 'meditation', `Timer set for ${duration(length)}`);
}

/** Credits the minutes sat by `now`, then makes the change unless that has ended the sitting. */
function catchUp(character: D20Character, now: number, change: (timer: Timer, scene: Scene) => void): Result {
  const scene = openScene(character);
  const timer = scene.character.play.timer ?? refuse('The sitting has already ended.');
  const seconds = owed(timer, now);
  if (seconds > 0) checkSpan(character.play.clock, seconds);
  timer.sat = sit(scene, timer.sat, timer.sat + seconds);
  if (timer.sat >= timer.length || !isConscious(scene.character)) rise(scene, timer.sat);
  else change(timer, scene);
  const sat = duration(timer.sat);
  return closeScene(
    scene,
    'meditation',
    scene.character.play.timer ? `${sat} into a sitting` : `Sat for ${sat}`,
  );
}

/** What is credited is kept in the same state as its effects, so no minute can be credited twice. */
export const creditTimer = (character: D20Character, now: number): Result =>
  catchUp(character, now, () => {});

const runFrom = (character: D20Character, now: number, since: number | null): Result =>
  catchUp(character, now, (timer) => {
    timer.ran = ranBy(timer, now);
    timer.runningSince = since;
  });

export const pauseTimer = (character: D20Character, now: number): Result => runFrom(character, now, null);

export const resumeTimer = (character: D20Character, now: number): Result => runFrom(character, now, now);

export const stopTimer = (character: D20Character, now: number): Result =>
  catchUp(character, now, (timer, scene) => rise(scene, timer.sat));
