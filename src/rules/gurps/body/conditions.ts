import type { Condition, ConditionKind } from '~/rules/common/effects/conditions';
import { isAtFpFloor, isDead, isOutOfAction, isReeling, isVeryTired } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';

const condition = (kind: ConditionKind, label: string, detail: string): Condition => ({
  kind,
  label,
  detail,
});

const UNTIL_RESTED = 'Recovers as at rest, and gets up once FP are above 0.';

/** Worst first. */
export function conditions(character: GurpsCharacter): Condition[] {
  if (isDead(character)) return [condition('dead', 'Dead', 'Time and healing do nothing.')];
  const { sheet, play } = character;
  const fainted = play.exhausted === 'unconscious' || isAtFpFloor(character);
  const up = !isOutOfAction(character);
  return [
    play.mortallyWounded &&
      condition('mortallyWounded', 'Mortally wounded', 'Helpless, and dying until the GM says otherwise.'),
    (play.knockedOut || fainted) &&
      condition(
        'unconscious',
        'Unconscious',
        play.knockedOut ? 'From injury. The GM says when they wake.' : UNTIL_RESTED,
      ),
    !fainted && play.exhausted && condition('collapsed', 'Collapsed', UNTIL_RESTED),
    play.stunned &&
      condition('stunned', 'Stunned', 'Cannot act, and defends at −4, until an HT roll succeeds.'),
    up &&
      isReeling(character) &&
      condition('reeling', 'Reeling', 'Under a third of HP: Move and Dodge are halved.'),
    up &&
      isVeryTired(character) &&
      condition('veryTired', 'Very tired', 'Under a third of FP: Move, Dodge and ST are halved.'),
    up &&
      play.shock > 0 &&
      condition('shock', `Shock −${play.shock}`, 'To DX and IQ until their next turn ends, or time passes.'),
    play.checksDue.length > 0 &&
      condition('cripplingCheckDue', 'Crippling check due', 'A critical failure calls for a Will roll.'),
    ...play.crippled.map((row) =>
      condition(
        'crippled',
        `${abilityById(sheet, row.abilityId).name} crippled`,
        'It cannot be used until a time that the GM names.',
      ),
    ),
    ...(play.jammed ?? []).map((id) =>
      condition(
        'jammed',
        `${abilityById(sheet, id).name} jammed`,
        'It does nothing until it is activated again.',
      ),
    ),
  ].filter((one) => !!one);
}
