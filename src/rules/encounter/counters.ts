import type { Character } from '~/rules/character';
import type { Command } from '~/rules/command';
import { LIMITS } from '~/rules/common/data/limits';
import { isFall } from '~/rules/common/events';
import type { Outcome } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';

/**
 * Counts what a fight's summary could not read from the meters afterwards. The counters are part of the character,
 * so they follow Undo, and come from a linked tablet with the rest.
 */
export function withCounters<C extends Character>(
  before: C,
  command: Command,
  { character, report }: Outcome<C>,
): Outcome<C> {
  if (!before.play.inCombat) return { character, report };
  const { wounds } = rulesOf(before);
  const isInitiative = command.type === 'roll' && command.key === 'initiative';
  const rises = {
    healed: report.events.some(({ kind }) => kind === 'healed') ? wounds(before) - wounds(character) : 0,
    falls: Number(report.events.some(isFall)),
    actions: Number(report.kind === 'power' || (report.kind === 'roll' && !isInitiative)),
  };
  const play = { ...character.play };
  for (const key of ['healed', 'falls', 'actions'] as const) {
    if (rises[key] > 0) play[key] = Math.min(LIMITS.amount, (before.play[key] ?? 0) + rises[key]);
  }
  return { character: { ...character, play }, report };
}
