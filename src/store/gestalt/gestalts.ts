import { newGestalt } from '~/rules/gurps/gestalt/arrange';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { dissolve } from '~/rules/gurps/gestalt/link-up';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import type { CommitOptions } from '~/storage/commit';
import { change } from '~/store/change';
import { type GestaltRule, runOnGestalt } from './run-gestalt';

/**
 * Runs a rule on the stored gestalt and its stored members, as one transaction and one undo step.
 * Resolves to whether it was saved. The first change to a new gestalt is what stores it.
 */
export async function changeGestalt(
  { gestalt: { id } }: GestaltGroup,
  label: string,
  rule: GestaltRule,
  options?: CommitOptions,
): Promise<boolean> {
  const done = await change(
    async (draft) => runOnGestalt(draft, (await draft.get('gestalts', id)) ?? newGestalt(id), rule),
    { label, ...options },
  );
  return done !== undefined;
}

/** A change that touches no character. */
export const reviseGestalt = (
  group: GestaltGroup,
  label: string,
  revised: (gestalt: Gestalt) => Gestalt,
  options?: CommitOptions,
): Promise<boolean> =>
  changeGestalt(group, label, ({ gestalt }) => ({ gestalt: revised(gestalt), outcomes: [] }), options);

/** It dissolves first, so that nothing stays up at its level. */
export const deleteGestalt = (id: string): Promise<unknown> =>
  change(
    async (draft) => {
      const stored = await draft.get('gestalts', id);
      if (stored) await runOnGestalt(draft, stored, dissolve);
      draft.remove('gestalts', id);
    },
    { label: 'deleting the gestalt' },
  );
