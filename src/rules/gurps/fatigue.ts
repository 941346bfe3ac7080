import type { GameEvent } from '~/rules/common/report';
import { listed } from '~/rules/common/words';
import { happening } from './events';
import type { GurpsCharacter } from './schema';
import { holding, isUnconscious, isVeryTired, minimums, readings } from './status';

/** What losing FP takes: each point lost at 0 or below also costs 1 HP, and at the floor only HP are left to lose. */
export function fatigueToll(character: GurpsCharacter, lost: number): { fp: number; hp: number } {
  const left = readings(character);
  const least = minimums(character.sheet);
  return {
    fp: Math.min(lost, left.fp - least.fp),
    hp: Math.min(Math.max(0, lost - Math.max(0, left.fp)), left.hp - least.hp),
  };
}

/** Tells how fatigue changed since `before`. Falling unconscious ends whatever the playable `after` keeps up. */
export function feelFatigue(before: GurpsCharacter, after: GurpsCharacter): GameEvent[] {
  if (isUnconscious(after)) {
    const ended = holding(after);
    after.play.kept = [];
    if (isUnconscious(before)) return [];
    return [
      happening(
        after,
        `Falls unconscious${ended.length > 0 ? `, which ends ${listed(ended)}` : ''}.`,
        'danger',
      ),
    ];
  }
  if (isUnconscious(before)) return [happening(after, 'Comes round.', 'success')];
  if (isVeryTired(before) === isVeryTired(after)) return [];
  return [
    isVeryTired(after)
      ? happening(after, 'Is very tired.', 'failure')
      : happening(after, 'Is no longer very tired.'),
  ];
}
