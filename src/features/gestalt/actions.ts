import type { Group } from '~/rules/gurps/gestalt/group';
import { newGestalt } from '~/rules/gurps/gestalt/lineup';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import type { CommitOptions } from '~/storage/commit';
import { change } from '~/store/actions';
import { type GroupRule, runOnGroup } from '~/store/gestalts';

/**
 * Runs a rule on the stored gestalt and its stored members, as one transaction and one undo step.
 * Resolves to whether it was saved. The first change to a new gestalt is what stores it.
 */
export async function actAsGroup(
  { gestalt: { id } }: Group,
  label: string,
  rule: GroupRule,
  options?: CommitOptions,
): Promise<boolean> {
  const done = await change(
    async (draft) => runOnGroup(draft, (await draft.get('gestalts', id)) ?? newGestalt(id), rule),
    { label, ...options },
  );
  return done !== undefined;
}

/** A change that touches no character. */
export const revise = (
  group: Group,
  label: string,
  revised: (gestalt: Gestalt) => Gestalt,
  options?: CommitOptions,
): Promise<boolean> =>
  actAsGroup(group, label, ({ gestalt }) => ({ gestalt: revised(gestalt), outcomes: [] }), options);
