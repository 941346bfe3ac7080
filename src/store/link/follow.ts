// A player's device doing what the GM's asks.
import { MOST_FAILURES } from '~/link/documents';
import { replaying } from '~/link/instructions';
import { playChange } from '~/link/waiting';
import { type Character, nameOf } from '~/rules/character';
import type { Command } from '~/rules/command';
import { Refusal, refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { clockFace } from '~/rules/common/time/time';
import { type DoneRequest, type Instruction, mayRequest } from '~/schema/link';
import { readHistory } from '~/storage/history';
import { restoreStep } from '~/storage/undo';
import { paused } from '~/store/actions/undo';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readEach } from '~/store/engine/read-or-skip';
import { readLink } from './read';
import { addNews, keepLink } from './rows';

const LONGEST_TITLE = 200;

/** Names the undo step that an instruction made. */
const gestureOf = (requestId: string, serial: number): string => `request ${requestId} ${serial}`;

async function takeBack(
  draft: Draft,
  character: Character,
  done: DoneRequest,
  sender: string,
): Promise<void> {
  const gesture = gestureOf(done.id, done.serial);
  const head = (await readHistory(draft.tables)).done.find((other) => other.gesture === gesture);
  const changes = head && (await restoreStep(draft.tables, head.id, 'undo', paused));
  if (!head || !changes) refuse('Play has moved on since, so it stands.');
  for (const restored of changes) draft.restore(restored);
  const title = `Took back ${head.label.replace(`, from ${sender}`, '')}`;
  const outcome = { character: await draft.character(character.id), report: report('data', title) };
  draft.record(character, outcome, sender);
}

async function carryOut(draft: Draft, before: Character, asked: Instruction, sender: string): Promise<void> {
  const { requestId, serial, slot, command, faces } = asked;
  if (!command || !mayRequest(command)) refuse('That is not something that a GM can ask for.');
  await applyCommand(draft, before.id, command as Command, sender, replaying(faces, fairDie));
  const after = await draft.character(before.id);
  // Most turns leave a character as it was, and so leave nothing to take back.
  if (after === before) return;
  draft.put('linkDone', { id: requestId, serial, slot, ...playChange(before, after) });
  if (command.type !== 'setClock') return;
  const [from, to] = [before, after].map(({ play }) => clockFace(play.clock));
  await addNews(
    draft,
    `${nameOf(after)}’s clock has gone from ${from} to the GM’s ${to}. No time has passed.`,
  );
}

/** Refuses, having changed nothing, what cannot be followed. */
async function follow(
  draft: Draft,
  instruction: Instruction,
  character: Character | undefined,
  sender: string,
): Promise<void> {
  const done = await draft.tables.linkDone.get(instruction.requestId);
  // The player's own Undo or Redo may have got there first.
  if (!instruction.command === !done) return;
  if (!character || character.binnedAt !== null) refuse('The character is no longer on that tablet.');
  await (done ? takeBack(draft, character, done, sender) : carryOut(draft, character, instruction, sender));
}

function failureOf({ title, command }: Instruction, character: Character | undefined, why: string): string {
  const what = `“${title.slice(0, LONGEST_TITLE)}” for ${nameOf(character ?? { name: '' })}`;
  return `${what} ${command ? 'was not done' : 'could not be taken back'}. ${why}`;
}

/** Follows one instruction and stores its serial, in one transaction, so that it happens exactly once. */
export const followInstruction = (instruction: Instruction, sender: string): Promise<unknown> =>
  change(
    async (draft) => {
      const link = await readLink(draft, 'player');
      const { serial, slot } = instruction;
      if (!link || link.applied >= serial) return;
      const [character] = await readEach(draft, link.characterIds.slice(slot, slot + 1));
      keepLink(draft, { ...link, applied: serial });
      try {
        await follow(draft, instruction, character, sender);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const failures = [
          ...link.failures,
          { serial, text: failureOf(instruction, character, error.message) },
        ];
        keepLink(draft, { ...link, applied: serial, failures: failures.slice(-MOST_FAILURES) });
      }
    },
    { gesture: gestureOf(instruction.requestId, instruction.serial), quiet: true },
  );
