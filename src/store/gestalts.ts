import type { Roller } from '~/rules/common/dice';
import { assemble, characterIdsOf, type Group } from '~/rules/gurps/gestalt/group';
import { isLinked } from '~/rules/gurps/gestalt/lineup';
import { dissolve, type GroupOutcome, leave } from '~/rules/gurps/gestalt/link-up';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import type { Draft } from '~/storage/draft';
import { readable } from '~/storage/read';
import { change } from './actions';
import { fairDie } from './chance';
import { readAll } from './read-or-skip';

export type GroupRule = (group: Group, roller: Roller) => GroupOutcome;

/** Runs a rule on a gestalt and its stored members, and stages all that it changes. */
export async function runOnGroup(draft: Draft, stored: Gestalt, rule: GroupRule): Promise<void> {
  const characters = await readAll(draft, characterIdsOf(stored));
  const { rulings } = (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
  const { gestalt, outcomes } = rule(assemble(stored, characters, rulings.gurps), fairDie);
  draft.put('gestalts', gestalt);
  for (const outcome of outcomes) {
    draft.record(characters.find((before) => before.id === outcome.character.id) ?? null, outcome);
  }
}

/**
 * Ends whatever was kept up with the aid of a character who is about to be binned. They stay on each list,
 * where they read as absent, so that they have a place to come back to.
 */
export async function leaveGestalts(draft: Draft, characterId: string): Promise<void> {
  for (const gestalt of readable('gestalts', await draft.tables.gestalts.toArray())) {
    if (!isLinked(gestalt) || !characterIdsOf(gestalt).includes(characterId)) continue;
    await runOnGroup(draft, gestalt, (group) => {
      const seat = group.seats.find((one) => one.characterId === characterId);
      const left = seat ? leave(group, seat.id) : { gestalt, outcomes: [] };
      return { ...left, gestalt: { ...gestalt, kept: left.gestalt.kept } };
    });
  }
}

/** It dissolves first, so that nothing stays up at its level. */
export const deleteGestalt = (id: string): Promise<unknown> =>
  change(
    async (draft) => {
      const stored = await draft.get('gestalts', id);
      if (stored) await runOnGroup(draft, stored, dissolve);
      draft.remove('gestalts', id);
    },
    { label: 'deleting the gestalt' },
  );
