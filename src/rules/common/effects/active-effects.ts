import { LIMITS } from '~/rules/common/data/limits';
import { freeId } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import type { Countdown } from '~/rules/common/time/due';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { sameName } from '~/rules/common/words';
import type { ActiveEffect, Duration, Effect } from './effects';

// Throughout, `round` is the seconds in a round of the character's system.

const secondsOf = ({ count, unit }: Duration, round: number): number =>
  count * { round, minute: MINUTE, hour: HOUR, day: DAY }[unit];

export const isSameEffect = (a: Effect, b: Effect): boolean =>
  sameName(a.name, b.name) && sameName(a.source, b.source);

/** Begins an effect, or restarts it in its place. Either way it gets a new id. */
export function withEffect(effects: readonly ActiveEffect[], effect: Effect, round: number): ActiveEffect[] {
  const { changes, lasts, source } = effect;
  const name = effect.name.trim() || refuse('Give the effect a name.');
  const endsIn = lasts && secondsOf(lasts, round);
  const begun = { id: freeId(effects, 'effect'), name, changes, lasts, source, endsIn, turn: null };
  const at = effects.findIndex((other) => isSameEffect(other, effect));
  if (at >= 0) return effects.with(at, begun);
  if (effects.length >= LIMITS.rows) refuse(`At most ${LIMITS.rows} effects can run at once.`);
  return [...effects, begun];
}

/** Time passes when an encounter's order wraps. One second more lets an effect wait there for its turn. */
const dueIn = ({ endsIn, turn }: ActiveEffect): number =>
  endsIn === null ? Infinity : Math.max(1, turn === null ? endsIn : endsIn + 1);

/** Counts down the effects in a play state that may be changed in place. `onEnd` runs once they are gone. */
export function effectCountdown(
  play: { effects: ActiveEffect[] },
  onEnd: (ended: ActiveEffect[]) => void,
): Countdown {
  let ended: ActiveEffect[] = [];
  return {
    dueIn: () => play.effects.reduce((soonest, effect) => Math.min(soonest, dueIn(effect)), Infinity),
    pass(seconds) {
      ended = play.effects.filter((effect) => dueIn(effect) === seconds);
      for (const effect of play.effects) if (effect.endsIn) effect.endsIn -= seconds;
    },
    fire() {
      play.effects = play.effects.filter((effect) => !ended.includes(effect));
      onEnd(ended);
    },
  };
}
