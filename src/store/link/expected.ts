import { sortBy } from 'es-toolkit';
import { isWaiting } from '~/';
import { replaying } from '~/link/instructions';
import type { Character } from '~/rules/character';
import { runCommand } from '~/rules/command';
import { unlessRefused } from '~/rules/common/refusal';
import { isLinked, isOnDevice } from '~/schema/link';
import { fairDie } from '~/store/chance';
import type { Draft } from '~/store/draft';

/**
 * Linked characters as they will be once their tablets have done what is waiting, and others as they are.
 * Turns and the calendar go by this, so that a sleeping tablet puts neither out of step.
 */
export async function asExpected(draft: Draft, characters: Character[]): Promise<Character[]> {
  if (!characters.some(({ id }) => isLinked(id))) return characters;
  const link = await draft.tables.link.get('link');
  const requests = sortBy(await draft.tables.linkRequests.toArray(), ['order']);
  return characters.map((view) => {
    const device = link?.role === 'gm' && link.devices.find(({ key }) => isOnDevice(view.id, key));
    const waiting = requests.filter(
      (request) => device && request.characterId === view.id && isWaiting(request, device),
    );
    return waiting.reduce((character, { command, faces }) => {
      const context = { roller: replaying(faces, fairDie), now: draft.now };
      return unlessRefused(() => runCommand(character, command, context).character) ?? character;
    }, view);
  });
}
