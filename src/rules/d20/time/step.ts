import { effectCountdown } from '~/rules/common/effects/active-effects';
import { type Countdown, stepToNextDue } from '~/rules/common/time/due';
import { DAY, HOUR, NIGHT } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { restoreHitPoints } from '~/rules/d20/body/wounds';
import { storable } from '~/rules/d20/play/bounds';
import { sufferConsequences } from '~/rules/d20/play/consequences';
import { type Scene, tally, tell } from '~/rules/d20/play/scene';
import { healthOf, isConscious } from '~/rules/d20/play/status';
import { clearIdleCounts, drainPerTick, type Posture, tickingStrain } from '~/rules/d20/psi/overload';
import { TICK } from '~/rules/d20/schema';
import { roundByRoundHealing } from './fast-healing';
import { countedMinutes, countMinutes, endDay, untilMeditationCounts } from './meditation';

function subdualHealing(scene: Scene): Countdown {
  const { play, sheet } = scene.character;
  return {
    dueIn: () => (play.subdual > 0 && sheet.characterLevel > 0 ? HOUR - play.subdualCount : Infinity),
    pass(seconds) {
      if (play.subdual > 0) play.subdualCount = (play.subdualCount + seconds) % HOUR;
    },
    fire() {
      const healed = Math.min(play.subdual, sheet.characterLevel);
      play.subdual -= healed;
      tally(scene, 'subdual', healed, (n) => `Healed ${n} subdual damage.`);
    },
  };
}

/** A night's sleep heals once however long it goes on, and downtime heals each day. */
function naturalHealing(scene: Scene, posture: Posture): Countdown {
  const { character, inDowntime } = scene;
  const { play, sheet } = character;
  const asleep = posture === 'asleep';
  return {
    dueIn: () => (inDowntime ? DAY - play.downtimeCount : (asleep && NIGHT - play.slept) || Infinity),
    pass(seconds) {
      play.slept = asleep ? Math.min(NIGHT, play.slept + seconds) : 0;
      play.downtimeCount = inDowntime ? (play.downtimeCount + seconds) % DAY : 0;
      play.recentDamage = 0;
    },
    fire() {
      if (play.damage === 0 || healthOf(character) === 'dying') return;
      const healed = restoreHitPoints(character, sheet.characterLevel);
      if (healed > 0) tally(scene, 'rested', healed, (n) => `Rest healed ${counted(n, 'hit point')}.`);
    },
  };
}

function meditation(scene: Scene, sat: number): Countdown {
  const dueIn = untilMeditationCounts(scene.character.play, sat);
  const count = (seconds: number): void =>
    countMinutes(scene, countedMinutes(sat + seconds) - countedMinutes(sat));
  return {
    dueIn: () => dueIn,
    // Minutes that complete something wait for `fire`, which keeps their place in that instant's order.
    pass(seconds) {
      if (seconds < dueIn) count(seconds);
    },
    fire: () => count(dueIn),
  };
}

function strainIntoDrain(scene: Scene, posture: Posture): Countdown {
  const { character } = scene;
  const { play } = character;
  const strain = tickingStrain(character, posture);
  return {
    dueIn: () => (drainPerTick(strain) > 0 ? TICK - play.tickCount : Infinity),
    pass(seconds) {
      if (strain > 0) play.tickCount = (play.tickCount + seconds) % TICK;
    },
    fire() {
      // An effect that ended at this instant may have brought the character down.
      const drain = drainPerTick(tickingStrain(character, posture));
      play.drain = storable(play.drain + drain);
      if (drain > 0) tally(scene, 'ticked', drain, (n) => `Strain added ${n} Drain.`);
    },
  };
}

function meditationDay(scene: Scene): Countdown {
  const { meditation } = scene.character.play;
  return {
    dueIn: () => DAY - meditation.dayCount,
    pass(seconds) {
      meditation.dayCount += seconds;
    },
    fire: () => endDay(scene),
  };
}

/**
 * Moves the clock to the next thing that is due, or by `most` seconds if that is sooner, and returns how
 * far it went. `sat` is how long a meditating character has been sitting.
 */
export function step(scene: Scene, posture: Posture, most: number, sat = 0): number {
  const { character } = scene;
  clearIdleCounts(character, posture);
  const countdowns = [
    effectCountdown(character.play, (ended) => {
      for (const { name } of ended) tell(scene, `${name} ended.`, 'effectEnded');
    }),
    // Healing comes before Drain, so that damage taken at this instant waits its full hour.
    ...roundByRoundHealing(scene),
    subdualHealing(scene),
    naturalHealing(scene, posture),
    ...(posture === 'meditating' ? [meditation(scene, sat)] : []),
    strainIntoDrain(scene, posture),
    meditationDay(scene),
  ];
  const seconds = stepToNextDue(character.play, countdowns, most, () => sufferConsequences(scene));
  clearIdleCounts(character, posture);
  return seconds;
}

export function wait(scene: Scene, posture: 'awake' | 'asleep', seconds: number): void {
  for (let left = seconds; left > 0; ) left -= step(scene, posture, left);
}

/** Carries a sitting on from `sat` seconds to `until`, or until passing out or `enough`. Returns its length. */
export function sit(scene: Scene, sat: number, until: number, enough = (): boolean => false): number {
  let length = sat;
  while (length < until && isConscious(scene.character) && !enough()) {
    length += step(scene, 'meditating', until - length, length);
  }
  return length;
}
