import { MOST_CHARACTERS } from '~/link/documents';
import { received } from '~/link/inbox';
import type { Invitation } from '~/link/invitation';
import { newKeyPair } from '~/link/keys';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import type { Incoming, PlayerLink, Received } from '~/schema/link';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { readAll } from '~/store/engine/read-or-skip';
import { showAlert } from '~/store/store';
import { followInstruction } from './follow';
import { readLink } from './read';
import { changeLink, clearLink, keepDocument, keepLink } from './rows';

export function checkRoomFor(characterIds: string[]): void {
  if (characterIds.length > MOST_CHARACTERS)
    refuse(`A tablet can bring ${MOST_CHARACTERS} characters at most.`);
}

export const joinLink = (invitation: Invitation, characterIds: string[]): Promise<unknown> =>
  changeLink(async (draft) => {
    if (await readLink(draft)) refuse('This device is already linked.');
    checkRoomFor(characterIds);
    await clearLink(draft);
    keepLink(draft, {
      id: 'link',
      role: 'player',
      format: FORMAT,
      ...invitation,
      ...newKeyPair(),
      epoch: 0,
      characterIds,
      joinedAt: draft.now,
      applied: 0,
      failures: [],
    });
  });

export async function receiveFromGm(draft: Draft, document: Incoming): Promise<boolean> {
  if ((await readLink(draft, 'player'))?.gmKey !== document.peer) return false;
  await keepDocument(draft, document);
  return true;
}

/** Once the link has gone, no GM can end the fight for these characters. It is a step of the player's own. */
export const leaveGmsFight = (): Promise<unknown> =>
  change(
    async (draft) => {
      const link = await readLink(draft, 'player');
      const characters = link?.applied ? await readAll(draft, link.characterIds) : [];
      for (const { id } of characters) await applyCommand(draft, id, { type: 'leaveEncounter' });
    },
    { label: 'leaving the fight', quiet: true },
  );

const PARTINGS = {
  turnedAway: 'The GM did not admit this tablet.',
  removed: 'The GM has removed this tablet from the table. Your characters are all still here.',
  ended: 'The GM has ended the link. Your characters are all still here.',
};

async function part(why: string): Promise<unknown> {
  const done = (await leaveGmsFight()) && (await changeLink(clearLink));
  if (done) showAlert(why);
  return done;
}

/** The next thing that the GM's documents ask of this device, if there is one. */
export function dueFromGm(link: PlayerLink, inbox: readonly Received[]): (() => Promise<unknown>) | null {
  const { status = 'asking', name = '' } = received(inbox, link.gmKey, 'welcome') ?? {};
  if (status === 'asking') return null;
  if (status !== 'admitted') return () => part(PARTINGS[status]);
  const next = received(inbox, link.gmKey, 'instructions')?.find(({ serial }) => serial > link.applied);
  return next ? () => followInstruction(next, name.trim() || 'the GM') : null;
}
