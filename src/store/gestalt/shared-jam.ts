import type { JamRequest } from '~/rules/gurps/psi/jam';
import {
  ANSWER,
  type Answer,
  answerJam,
  beginJam,
  CHALLENGE,
  type Challenge,
  finishJam,
} from '~/rules/gurps/psi/jam-across-tablets';
import type { Note } from '~/schema/link';
import { change } from '~/store/change';
import { fairDie, newId } from '~/store/engine/random';
import { postNote, removeNote } from '~/store/link/notes';

/** `from` and `to` are the ids that the whole table uses. */
export const sendJam = (jammerId: string, request: JamRequest, from: string, to: string): Promise<unknown> =>
  change(async (draft) => {
    const before = await draft.character(jammerId, 'gurps');
    const { challenge, ...outcome } = beginJam(before, request, fairDie);
    draft.record(before, outcome);
    await postNote(draft, { id: newId(), kind: CHALLENGE, from, to: [to], body: challenge });
  });

type Rolling = { rivalId: string; jammer: string; typed?: number };

/** Without `rolling`, it answers that there is nothing to jam. */
export const sendAnswer = (challenge: Note<Challenge>, from: string, rolling?: Rolling): Promise<unknown> =>
  change(
    async (draft) => {
      const body: Answer = { challengeId: challenge.id, stopped: null };
      if (rolling) {
        const before = await draft.character(rolling.rivalId, 'gurps');
        const { stopped, ...outcome } = answerJam(
          before,
          challenge.body,
          rolling.jammer,
          fairDie,
          rolling.typed,
        );
        draft.record(before, outcome);
        body.stopped = stopped;
      }
      await postNote(draft, { id: `${challenge.id} answer`, kind: ANSWER, from, to: [challenge.from], body });
    },
    { label: 'answering the Jam' },
  );

/** Journals the answer, or with none gives up waiting for it. */
export const closeJam = (
  { id, body }: Note<Challenge>,
  answer: Answer | undefined,
  rival: string,
): Promise<unknown> =>
  change(
    async (draft) => {
      removeNote(draft, id);
      const before = answer && (await draft.get('characters', body.jammer.characterId));
      if (before?.system === 'gurps' && answer) draft.record(before, finishJam(before, body, answer, rival));
    },
    { label: 'closing the Jam' },
  );
