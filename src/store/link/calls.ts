import type { TypedDice } from '~/rules/common/dice/dice';
import { setScore } from '~/rules/encounter/order';
import { findFighter } from '~/rules/encounter/schema';
import { GM } from '~/schema/link';
import { MOST_EARLIER_ROLLS, type NoteOf } from '~/schema/notes';
import { changeOrder } from '~/store/actions/encounters';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { postNote, removeNote, useNotes } from './notes';
import { readLink } from './read';
import { keepLink } from './rows';

export type Call = NoteOf<'call'>;
export type Answer = NoteOf<'answer'>['body'];

const CALL = 'call';

export const callForRoll = (name: string, to: string[]): Promise<unknown> =>
  change((draft) => postNote(draft, { id: CALL, kind: CALL, from: GM, to, body: { id: newId(), name } }), {
    label: `calling for ${name}`,
  });

export const endCall = ({ body }: Call): Promise<unknown> =>
  change((draft) => removeNote(draft, CALL), { label: `closing the call for ${body.name}` });

/** The GM's call, if there is one, and the answers to it by character. */
export function useCall(): { call: Call | undefined; answers: Map<string, Answer> } {
  const call = useNotes(CALL).find(({ from }) => from === GM);
  const answers = useNotes('answer').filter(({ body }) => body.callId === call?.body.id);
  return { call, answers: new Map(answers.map(({ from, body }) => [from, body])) };
}

/** Adds a roll to those made for a call, and resolves to the totals of the ones before it. */
async function countRoll(draft: Draft, callId: string, from: string, total?: number): Promise<number[]> {
  const link = await readLink(draft, 'player');
  const called = link?.called?.filter((one) => one.callId === callId) ?? [];
  if (link && total !== undefined) keepLink(draft, { ...link, called: [...called, { callId, from, total }] });
  return called.flatMap((one) => (one.from === from ? one.total : [])).slice(0, MOST_EARLIER_ROLLS);
}

/** Makes the roll with `key`, or declines if that is null, and tells the GM. */
export const answerCall = (
  call: Call,
  who: { id: string; localId: string },
  key: string | null,
  dice?: TypedDice,
): Promise<unknown> =>
  change(
    async (draft) => {
      const outcome =
        key === null ? null : await applyCommand(draft, who.localId, { type: 'roll', key, dice });
      const [callId, roll] = [call.body.id, outcome?.report.rolls[0] ?? null];
      const body = { callId, roll, earlier: await countRoll(draft, callId, who.id, roll?.total) };
      await postNote(draft, { id: `answer ${who.id}`, kind: 'answer', from: who.id, to: [GM], body });
    },
    key === null ? { label: `declining to roll ${call.body.name}` } : {},
  );

/** Puts the players' own initiative rolls in place of those that the GM's device made for them. */
export const takeInitiatives = (
  encounterId: string,
  answers: ReadonlyMap<string, Answer>,
): Promise<unknown> =>
  changeOrder(encounterId, 'players’ initiative', (before, isSkipped) =>
    [...answers].reduce(
      (encounter, [id, { roll }]) =>
        roll && findFighter(encounter, id) ? setScore(encounter, id, roll.total, isSkipped) : encounter,
      before,
    ),
  );
