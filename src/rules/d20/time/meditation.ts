import { duration, MINUTE } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { storable } from '~/rules/d20/play/bounds';
import { type Scene, tally, tell } from '~/rules/d20/play/scene';
import { isConscious, owesMeditation } from '~/rules/d20/play/status';
import { BLOCK_MINUTES, type D20Character, type D20Play, DAILY_MINUTES } from '~/rules/d20/schema';

/** The minutes that count in a sitting of this many seconds. */
export const countedMinutes = (sat: number): number =>
  sat < BLOCK_MINUTES * MINUTE ? 0 : Math.floor(sat / MINUTE);

export const countedBlocks = (sat: number): number => Math.floor(countedMinutes(sat) / BLOCK_MINUTES);

/** The day's hour is done, no day is owed and there is no Drain. */
export const isClear = ({ play }: D20Character): boolean =>
  play.drain === 0 && play.missedDays === 0 && play.meditation.today === DAILY_MINUTES;

/** Seconds until a sitting next heals, completes the day's hour or repays a day. */
export function untilMeditationCounts({ meditation, missedDays, drain }: D20Play, sat: number): number {
  if (countedMinutes(sat) === 0) return BLOCK_MINUTES * MINUTE - sat;
  const { today, repaying, spareMinutes } = meditation;
  const toHour = DAILY_MINUTES - (today < DAILY_MINUTES ? today : repaying);
  const owed = today < DAILY_MINUTES || missedDays > 0;
  const minutes = Math.min(owed ? toHour : Infinity, drain > 0 ? BLOCK_MINUTES - spareMinutes : Infinity);
  return minutes * MINUTE - (sat % MINUTE);
}

function heal(scene: Scene, minutes: number): void {
  const { play } = scene.character;
  const { meditation } = play;
  const inHand = meditation.spareMinutes + minutes;
  const quarters =
    meditation.spareQuarters +
    Math.floor(inHand / BLOCK_MINUTES) * Math.max(1, affectedSheet(scene.character).threshold.total);
  meditation.spareMinutes = inHand % BLOCK_MINUTES;
  meditation.spareQuarters = quarters % 4;
  const healed = Math.min(play.drain, Math.floor(quarters / 4));
  play.drain -= healed;
  if (healed > 0) tally(scene, 'healed', healed, (n) => `Meditation healed ${n} Drain.`);
}

export const tallyHours = (scene: Scene, days: number): void =>
  tally(scene, 'hour', days, (n) => `The day's hour of meditation was done${n > 1 ? ` on ${n} days` : ''}.`);

function payDues(scene: Scene, minutes: number): void {
  const { play } = scene.character;
  const { meditation } = play;
  const own = Math.min(minutes, DAILY_MINUTES - meditation.today);
  meditation.today += own;
  if (own > 0 && meditation.today === DAILY_MINUTES) tallyHours(scene, 1);
  const inHand = meditation.repaying + minutes - own;
  const repaid = Math.min(play.missedDays, Math.floor(inHand / DAILY_MINUTES));
  play.missedDays -= repaid;
  meditation.repaying = play.missedDays > 0 ? inHand % DAILY_MINUTES : 0;
  if (repaid > 0) tally(scene, 'repaid', repaid, (n) => `Repaid ${counted(n, 'missed day')}.`);
}

export function countMinutes(scene: Scene, minutes: number): void {
  heal(scene, minutes);
  payDues(scene, minutes);
}

/** A sitting that counted and ends at Drain 0 carries no healing over. */
export function endSitting({ play }: D20Character, sat: number): void {
  if (play.drain > 0 || countedMinutes(sat) === 0) return;
  play.meditation.spareMinutes = 0;
  play.meditation.spareQuarters = 0;
}

/** Ends a sitting of `sat` seconds, and says so if it was cut short or did not count. */
export function rise(scene: Scene, sat: number, cutShort = !isConscious(scene.character)): void {
  endSitting(scene.character, sat);
  scene.character.play.timer = null;
  if (cutShort) tell(scene, `The sitting ended after ${duration(sat)}.`);
  if (countedMinutes(sat) === 0) tell(scene, `A sitting under ${BLOCK_MINUTES} minutes does not count.`);
}

/** Using a power, passing other time or losing consciousness ends a timed sitting where it stands. */
export function interruptTimer(scene: Scene): void {
  const { timer } = scene.character.play;
  if (timer) rise(scene, timer.sat, true);
}

export function endDay(scene: Scene): void {
  const { play, sheet } = scene.character;
  const missed = play.meditation.today < DAILY_MINUTES;
  play.meditation.dayCount = 0;
  play.meditation.today = 0;
  if (!missed || !owesMeditation(scene.character)) return;
  play.missedDays = storable(play.missedDays + 1);
  tally(
    scene,
    'missed',
    1,
    (n) => `Missed ${counted(n, 'day')} of meditation: +${n * sheet.classLevel} Strain.`,
    'missedDay',
  );
}
