import { DEFAULT_SETTINGS } from '~/formats/rows';
import type { Roller } from '~/rules/common/dice';
import { assemble, characterIdsOf, type Group } from '~/rules/gurps/gestalt/group';
import { newGestalt } from '~/rules/gurps/gestalt/lineup';
import type { GroupOutcome } from '~/rules/gurps/gestalt/link-up';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import type { CommitOptions } from '~/storage/commit';
import { readable } from '~/storage/read';
import { change } from '~/store/actions';
import { fairDie } from '~/store/chance';

type GroupRule = (group: Group, roller: Roller) => GroupOutcome;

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
    async (draft) => {
      const stored = (await draft.get('gestalts', id)) ?? newGestalt(id);
      const characters = readable(
        'characters',
        await draft.tables.characters.bulkGet(characterIdsOf(stored)),
      );
      const { rulings } = (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
      const { gestalt, outcomes } = rule(assemble(stored, characters, rulings.gurps), fairDie);
      draft.put('gestalts', gestalt);
      for (const outcome of outcomes) {
        draft.record(characters.find((before) => before.id === outcome.character.id) ?? null, outcome);
      }
    },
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
