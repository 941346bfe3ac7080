import { type Character, nameOf } from '~/rules/character';
import { type Command, runCommand } from '~/rules/command';
import type { Roller } from '~/rules/common/dice';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { type Face, mayRequest, type Request } from '~/schema/link';
import { newId } from '~/store/chance';
import type { Draft } from '~/store/draft';

let lastOrder = 0;

/** Leaves a command waiting for a linked character's own device, and tries it on the view for its report. */
export function stageRequest(
  draft: Draft,
  view: Character,
  command: Command,
  roller: Roller,
): Outcome<Character> {
  if (!mayRequest(command)) refuse(`Only ${nameOf(view)}’s player can do that, on their own tablet.`);
  const faces: Face[] = [];
  const recording: Roller = (sides) => {
    const face = roller(sides);
    faces.push([sides, face]);
    return face;
  };
  const outcome = runCommand(view, command, { roller: recording, now: draft.now });
  const { title } = outcome.report;
  lastOrder = Math.max(lastOrder + 1, draft.now);
  const request: Request = { id: newId(), order: lastOrder, characterId: view.id, title, command, faces };
  draft.stage('linkRequests', request.id, request);
  draft.title ??= title;
  return outcome;
}
