import type { Character } from '~/rules/character';
import type { Outcome } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import type { CommitOptions } from '~/storage/commit';
import type { Draft } from './draft';

/** Everything that one timer does is one undo step. */
export const asSitting = (id: string, startedAt: number): CommitOptions => ({
  label: 'timed sitting',
  gesture: `sitting ${id} ${startedAt}`,
});

/** A minute that passes, or a pause, is not worth a line in the journal. */
export function keepSitting(draft: Draft, before: Character, outcome: Outcome<Character>): void {
  const { character, report } = outcome;
  const goesOn = rulesOf(character).timer(character, draft.now) !== null;
  if (goesOn && report.events.length === 0) draft.keep(character);
  else draft.record(before, outcome);
}

/** Credits a timer's minutes, unless another tab got there first. */
export async function creditOwed(draft: Draft, id: string): Promise<void> {
  const character = await draft.character(id);
  const outcome = rulesOf(character).timer(character, draft.now)?.credit?.();
  if (outcome) keepSitting(draft, character, outcome);
}
