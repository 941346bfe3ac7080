import { MOST_CHARACTERS, MOST_FAILURES } from '~/link/documents';
import { received } from '~/link/inbox';
import { isWithdrawn, REQUESTS_REMEMBERED, replaying } from '~/link/instructions';
import type { Invitation } from '~/link/invitation';
import { newKeyPair } from '~/link/keys';
import { type Character, nameOf } from '~/rules/character';
import type { Command } from '~/rules/command';
import { Refusal, refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { type Incoming, type Instruction, mayRequest, type PlayerLink, type Received } from '~/schema/link';
import { readHistory } from '~/storage/history';
import { restoreStep } from '~/storage/undo';
import { paused } from '~/store/actions/undo';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readEach } from '~/store/engine/read-or-skip';
import { showAlert } from '~/store/store';
import { changeLink, clearLink, keepDocument, keepLink, readLink } from './rows';

const LONGEST_TITLE = 200;

export const joinLink = (invitation: Invitation, characterIds: string[]): Promise<unknown> =>
  changeLink(async (draft) => {
    if (await draft.tables.link.get('link')) refuse('This device is already linked.');
    if (characterIds.length === 0) refuse('Choose the characters that you are bringing to the table.');
    if (characterIds.length > MOST_CHARACTERS)
      refuse(`A tablet can bring ${MOST_CHARACTERS} characters at most.`);
    await clearLink(draft);
    keepLink(draft, {
      id: 'link',
      role: 'player',
      ...invitation,
      ...newKeyPair(),
      epoch: 0,
      characterIds,
      joinedAt: draft.now,
      applied: 0,
      done: [],
      failures: [],
    });
  });

export async function receiveFromGm(draft: Draft, document: Incoming): Promise<boolean> {
  if ((await readLink(draft, 'player'))?.gmKey !== document.peer) return false;
  await keepDocument(draft, document);
  return true;
}

/** Names the undo step that an instruction made. */
const gestureOf = ({ requestId, serial }: PlayerLink['done'][number]): string =>
  `request ${requestId} ${serial}`;

async function takeBack(draft: Draft, character: Character, gesture: string, sender: string): Promise<void> {
  const { done, undone } = await readHistory(draft.tables);
  if (undone.some((head) => head.gesture === gesture)) refuse('Its player has already undone it.');
  const head = done.find((other) => other.gesture === gesture);
  const changes = head && (await restoreStep(draft.tables, head.id, 'undo', paused));
  if (!head || !changes) refuse('Play has moved on since, so it stands.');
  for (const restored of changes) draft.restore(restored);
  const title = `Took back ${head.label.replace(`, from ${sender}`, '')}`;
  draft.record(
    character,
    { character: await draft.character(character.id), report: report('data', title) },
    sender,
  );
}

/** Resolves to the requests that now stand done. Refuses, having changed nothing, what cannot be followed. */
async function follow(
  draft: Draft,
  link: PlayerLink,
  instruction: Instruction,
  character: Character | undefined,
  sender: string,
): Promise<PlayerLink['done']> {
  const { requestId, serial, command, faces } = instruction;
  const earlier = link.done.find((done) => done.requestId === requestId);
  // Nothing to take back, or a Redo of what could not be taken back.
  if (!command === !earlier) return link.done;
  if (!character || character.binnedAt !== null) refuse('The character is no longer on that tablet.');
  if (earlier) {
    await takeBack(draft, character, gestureOf(earlier), sender);
    return link.done.filter((done) => done !== earlier);
  }
  if (!command || !mayRequest(command)) refuse('That is not something that a GM can ask for.');
  await applyCommand(draft, character.id, command as Command, sender, replaying(faces, fairDie));
  // Most turns leave a character as it was, and so leave nothing to take back.
  if ((await draft.character(character.id)) === character) return link.done;
  return [...link.done, { requestId, serial }].slice(-REQUESTS_REMEMBERED);
}

/** Follows one instruction and stores its serial, in one transaction, so that it happens exactly once. */
const followNext = (instruction: Instruction, isMoot: boolean, sender: string): Promise<unknown> =>
  change(
    async (draft) => {
      const link = await readLink(draft, 'player');
      const { serial, slot, command, title } = instruction;
      if (!link || link.applied >= serial) return;
      const [character] = await readEach(draft, link.characterIds.slice(slot, slot + 1));
      const next = { ...link, applied: serial };
      try {
        if (!isMoot) next.done = await follow(draft, link, instruction, character, sender);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const what = `“${title.slice(0, LONGEST_TITLE)}” for ${nameOf(character ?? { name: '' })}`;
        const text = `${what} ${command ? 'was not done' : 'could not be taken back'}. ${error.message}`;
        next.failures = [...link.failures, { serial, text }].slice(-MOST_FAILURES);
      }
      keepLink(draft, next);
    },
    { gesture: gestureOf(instruction), quiet: true },
  );

async function dismissed(status: 'removed' | 'ended'): Promise<unknown> {
  const done = await changeLink(clearLink);
  const why =
    status === 'ended' ? 'The GM has ended the link.' : 'The GM has removed this tablet from the table.';
  if (done) showAlert(`${why} Your characters are all still here.`);
  return done;
}

/** The next thing that the GM's documents ask of this device, if there is one. */
export function dueWork(link: PlayerLink, inbox: readonly Received[]): (() => Promise<unknown>) | null {
  const { status, name = '' } = received(inbox, link.gmKey, 'welcome') ?? {};
  if (status === 'removed' || status === 'ended') return () => dismissed(status);
  const all = received(inbox, link.gmKey, 'instructions') ?? [];
  const next = all.find(({ serial }) => serial > link.applied);
  if (!next || status !== 'admitted') return null;
  return () => followNext(next, !!next.command && isWithdrawn(next, all), name.trim() || 'the GM');
}
