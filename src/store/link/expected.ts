import { sortBy } from 'es-toolkit';
import { waitingFor } from '~/link/inbox';
import { replaying } from '~/link/instructions';
import type { Character } from '~/rules/character';
import { runCommand } from '~/rules/command';
import { unlessRefused } from '~/rules/common/refusal';
import { isLinked } from '~/schema/link';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';

/**
 * Linked characters as they will be once their tablets have done what is waiting, and others as they are.
 * Turns and the calendar go by this, so that a sleeping tablet puts neither out of step.
 */
export async function asExpected(draft: Draft, characters: Character[]): Promise<Character[]> {
  if (!characters.some(({ id }) => isLinked(id))) return characters;
  const link = await draft.tables.link.get('link');
  const requests = await draft.tables.linkRequests.toArray();
  const devices = link?.role === 'gm' ? link.devices : [];
  const allWaiting = sortBy(
    devices.flatMap((device) => waitingFor(device, requests)),
    ['order'],
  );
  return characters.map((view) => {
    const waiting = allWaiting.filter(({ characterId }) => characterId === view.id);
    return waiting.reduce((character, { command, faces }) => {
      const context = { roller: replaying(faces, fairDie), now: draft.now };
      return unlessRefused(() => runCommand(character, command, context).character) ?? character;
    }, view);
  });
}
