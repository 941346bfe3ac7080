import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { type Activity, checkSpan, DAY, HOUR, type Span, spanTitle } from '~/rules/common/time/time';
import { callForRolls } from '~/rules/d20/body/due-rolls';
import { sufferConsequences } from '~/rules/d20/play/consequences';
import { closeScene, endMaintained, openScene, type Scene, tell } from '~/rules/d20/play/scene';
import { heldPower, incapacity, isConscious, isDead } from '~/rules/d20/play/status';
import { type D20Character, ROUND } from '~/rules/d20/schema';
import { endSitting, interruptTimer, isClear, rise, tallyHours } from './meditation';
import { sit, step, wait } from './step';

function meditate(scene: Scene, seconds: number): void {
  const reason = incapacity(scene.character, 'meditate');
  if (reason) refuse(reason);
  const sat = sit(scene, 0, seconds);
  rise(scene, sat);
  wait(scene, 'awake', seconds - sat);
}

function sleep(scene: Scene, seconds: number): void {
  endMaintained(scene, (held) => !heldPower(scene.character, held)?.holdsAsleep);
  sufferConsequences(scene);
  wait(scene, 'asleep', seconds);
}

function beginDowntime(scene: Scene): void {
  scene.inDowntime = true;
  endMaintained(scene);
  sufferConsequences(scene);
}

function downtimeDay(scene: Scene, length: number): void {
  let seconds = length;
  // Someone knocked out sits as soon as they come round.
  while (seconds > 0 && !isConscious(scene.character)) seconds -= step(scene, 'awake', seconds);
  // Always a full hour: a meditation day that turns over within it would otherwise be missed.
  const hour = sit(scene, 0, Math.min(seconds, HOUR));
  const sat = sit(scene, hour, seconds, () => isClear(scene.character));
  endSitting(scene.character, sat);
  wait(scene, 'awake', seconds - sat);
}

function downtime(scene: Scene, seconds: number): void {
  const { character } = scene;
  const { play } = character;
  beginDowntime(scene);
  const reason = incapacity(character, 'meditate');
  if (reason) tell(scene, reason, 'setback');
  const end = play.clock + seconds;
  const state = (): string | null => (isConscious(character) ? JSON.stringify({ ...play, clock: 0 }) : null);
  while (play.clock < end) {
    const before = state();
    downtimeDay(scene, Math.min(end - play.clock, DAY));
    // A day that changed nothing will repeat, so all but the last are only counted.
    const repeats = Math.floor((end - play.clock) / DAY) - 1;
    if (repeats > 0 && before !== null && before === state()) {
      play.clock += repeats * DAY;
      tallyHours(scene, repeats);
    }
  }
}

const stayAwake = (scene: Scene, seconds: number): void => wait(scene, 'awake', seconds);

const ACTIVITIES: Record<Activity, (scene: Scene, seconds: number) => void> = {
  awake: stayAwake,
  rest: stayAwake,
  meditate,
  sleep,
  downtime,
  downtimeWithoutMeditation(scene, seconds) {
    beginDowntime(scene);
    stayAwake(scene, seconds);
  },
};

/** The span passes in full, whatever happens in it. Only meditation is refused to the unconscious. */
export function passTime(character: D20Character, span: Span): Outcome<D20Character> {
  const seconds = span.seconds === 'round' ? ROUND : span.seconds;
  checkSpan(character.play.clock, seconds);
  const scene = openScene(character);
  interruptTimer(scene);
  if (isDead(character) && span.activity !== 'meditate') scene.character.play.clock += seconds;
  else ACTIVITIES[span.activity](scene, seconds);
  if (!span.inEncounter) callForRolls(scene.character);
  return closeScene(scene, span.activity === 'meditate' ? 'meditation' : 'time', spanTitle(span));
}
