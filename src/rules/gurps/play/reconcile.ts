import { playable } from '~/rules/common/character';
import type { Aftermath } from '~/rules/common/report';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { RECOVERING } from '~/rules/gurps/time/recovery-and-upkeep';
import { sufferConsequences } from './consequences';
import { maximums, minimums, POOLS } from './status';

/** Brings the play state into line after the sheet, the rulings or a pool were changed by hand. */
export function reconcile(before: GurpsCharacter, after: GurpsCharacter): Aftermath<GurpsCharacter> {
  const character = playable(after);
  const { sheet, play, rulings } = character;

  const most = maximums(sheet);
  const least = minimums(sheet);
  for (const pool of POOLS) play.spent[pool] = Math.min(play.spent[pool], most[pool] - least[pool]);
  for (const pool of RECOVERING) if (play.spent[pool] === 0) play.recovery[pool] = 0;
  if (play.spent.hp === 0) {
    play.downtimeCount = 0;
    delete play.regenerationCount;
  }
  play.recovery.qp = Math.min(play.recovery.qp, rulings.qpRecoverySeconds - 1);

  const abilities = new Set(sheet.abilities.map((ability) => ability.id));
  const stands = (row: { abilityId: string }): boolean => abilities.has(row.abilityId);
  play.kept = play.kept.filter(stands);
  play.crippled = play.crippled.filter(stands);
  play.jammed &&= play.jammed.filter((id) => abilities.has(id));
  play.failures = play.failures.filter(stands);
  play.checksDue = play.checksDue.filter(
    ({ skillId, abilityId }) =>
      (skillId === null || sheet.skills.some((skill) => skill.id === skillId)) &&
      (abilityId === null || abilities.has(abilityId)),
  );
  for (const kept of play.kept) {
    // An upkeep that is new, or now shorter, is due within one interval.
    const interval = abilityById(sheet, kept.abilityId).upkeep?.seconds ?? 0;
    kept.dueIn = Math.min(kept.dueIn || interval, interval);
  }
  return { character, events: sufferConsequences(before, character) };
}
