import type { GameEvent } from '~/rules/common/report';
import { listed } from '~/rules/common/words';
import { changesOf } from '~/rules/gurps/body/changes';
import { sparedBy } from '~/rules/gurps/body/roll-changes';
import { DUE_ROLLS, type DueKind, type GurpsCharacter } from '~/rules/gurps/schema';
import { happening } from './events';
import {
  deadAt,
  hasNoFpLeft,
  hasNoHpLeft,
  holding,
  isAtFpFloor,
  isDead,
  isOutOfAction,
  isPastSaving,
  isReeling,
  isUnconscious,
  isVeryTired,
  multiplesBelowZero,
  readings,
} from './status';

/** Whether a roll that was called for still has anything to decide. */
function stillMatters(character: GurpsCharacter, kind: DueKind): boolean {
  if (isDead(character)) return false;
  const awake = !isUnconscious(character);
  const applies = {
    death: multiplesBelowZero(character) > 0,
    majorWound: awake,
    consciousness: awake && hasNoHpLeft(character),
    stun: character.play.stunned,
    willToAct: !isOutOfAction(character) && hasNoFpLeft(character),
  }[kind];
  return applies && !sparedBy(changesOf(character), kind);
}

/** Each blow and each multiple of HP has its own roll. The others are owed once, however often they are called for. */
const REPEATS: readonly DueKind[] = ['death', 'majorWound'];
const MOST_REPEATS = 20;

/** Calls for rolls on a playable character, and drops those that no longer matter. */
export function callForRolls(character: GurpsCharacter, kinds: readonly DueKind[]): void {
  const called = [...character.play.rollsDue, ...kinds];
  character.play.rollsDue = DUE_ROLLS.filter(
    (kind) => called.includes(kind) && stillMatters(character, kind),
  ).flatMap((kind) =>
    called.filter((other) => other === kind).slice(0, REPEATS.includes(kind) ? MOST_REPEATS : 1),
  );
}

/** The rolls that come round again with every turn. */
export const EACH_TURN: readonly DueKind[] = ['consciousness', 'stun', 'willToAct'];

function fallOrRise(before: GurpsCharacter, after: GurpsCharacter, ended: string[]): GameEvent | null {
  const ending = ended.length > 0 ? `, which ends ${listed(ended)}.` : '.';
  const begins = (state: (one: GurpsCharacter) => boolean): boolean => state(after) && !state(before);
  if (begins(isDead)) return happening(after, `Dies${ending}`, 'died');
  if (begins(({ play }) => play.mortallyWounded))
    return happening(after, `Is mortally wounded${ending}`, 'dying');
  if (begins(isUnconscious)) return happening(after, `Falls unconscious${ending}`, 'knockedOut');
  if (begins(isOutOfAction)) return happening(after, 'Collapses.', 'passedOut');
  return isOutOfAction(before) && !isOutOfAction(after)
    ? happening(after, 'Comes round.', 'cameRound')
    : null;
}

const WEAKNESSES = [
  ['stunned', ({ play }: GurpsCharacter): boolean => play.stunned, 'stunned'],
  ['reeling', isReeling, 'weakened'],
  ['very tired', isVeryTired, 'weakened'],
] as const;

/** Only a wound kills. An edit, or the end of an effect, leaves a playable character just short of it. */
export function keepAlive(character: GurpsCharacter): void {
  if (character.play.dead || !isPastSaving(character)) return;
  character.play.spent.hp -= deadAt(character) + 1 - readings(character).hp;
}

/** Sets the states and the rolls that follow for the playable `after` from how it differs from `before`, and tells of them. */
export function sufferConsequences(before: GurpsCharacter, after: GurpsCharacter): GameEvent[] {
  const { play } = after;
  // Formats 1 and 2 read this death from HP alone.
  if (isPastSaving(before) && !before.play.dead && play.spent.hp >= before.play.spent.hp) play.dead = true;
  if (play.spent.hp <= before.play.spent.hp) keepAlive(after);
  else play.dead ||= isPastSaving(after);
  if (isAtFpFloor(after)) play.exhausted = 'unconscious';
  else if (!hasNoFpLeft(after)) play.exhausted = null;

  const ended = isUnconscious(after) ? holding(after) : [];
  if (isUnconscious(after)) Object.assign(play, { kept: [], stunned: false, shock: 0, newShock: 0 });

  const deathChecks = Math.max(0, multiplesBelowZero(after) - multiplesBelowZero(before));
  callForRolls(after, [
    ...(isDead(after) ? [] : Array<DueKind>(deathChecks).fill('death')),
    // In combat these two wait for the character's turn, or they would be rolled twice in a round.
    ...(play.inCombat || hasNoHpLeft(before) ? [] : (['consciousness'] as const)),
    ...(play.inCombat || before.play.stunned ? [] : (['stun'] as const)),
    ...(hasNoFpLeft(before) ? [] : (['willToAct'] as const)),
  ]);

  const fall = fallOrRise(before, after, ended);
  if (fall || isOutOfAction(after)) return fall ? [fall] : [];
  return WEAKNESSES.flatMap(([word, holds, kind]) => {
    if (holds(before) === holds(after)) return [];
    return holds(after)
      ? happening(after, `Is ${word}.`, kind)
      : happening(after, `Is no longer ${word}.`, 'recovered');
  });
}
