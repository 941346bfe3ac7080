import * as v from 'valibot';
import { id, name } from '~/rules/common/data/fields';
import type { TypedDice } from '~/rules/common/dice/dice';
import { Roll } from '~/rules/common/report';
import { setScore } from '~/rules/encounter/order';
import { findFighter } from '~/rules/encounter/schema';
import { GM, type Note } from '~/schema/link';
import { changeOrder } from '~/store/actions/encounters';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import { newId } from '~/store/engine/random';
import { postNote, removeNote, useNotes } from './notes';

/** The GM asks for one roll at a time, by its name on a sheet. */
const Call = v.object({ id, name });
export type Call = Note<v.InferOutput<typeof Call>>;

/** `roll` is null when the player passes. */
const Answer = v.object({ callId: id, roll: v.nullable(Roll) });

const CALL = 'call';

export const callForRoll = (name: string, to: string[]): Promise<unknown> =>
  change((draft) => postNote(draft, { id: CALL, kind: CALL, from: GM, to, body: { id: newId(), name } }), {
    label: `calling for ${name}`,
  });

export const endCall = ({ body }: Call): Promise<unknown> =>
  change((draft) => removeNote(draft, CALL), { label: `closing the call for ${body.name}` });

/** The GM's call, if there is one, and the answers to it by character. */
export function useCall(): { call: Call | undefined; answers: Map<string, Roll | null> } {
  const call = useNotes(CALL, Call).find(({ from }) => from === GM);
  const answers = useNotes('answer', Answer).filter(({ body }) => body.callId === call?.body.id);
  return { call, answers: new Map(answers.map(({ from, body }) => [from, body.roll])) };
}

/** Makes the roll with `key`, or passes if that is null, and tells the GM. */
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
      const body = { callId: call.body.id, roll: outcome?.report.rolls[0] ?? null };
      await postNote(draft, { id: `answer ${who.id}`, kind: 'answer', from: who.id, to: [GM], body });
    },
    key === null ? { label: `passing on ${call.body.name}` } : {},
  );

/** Puts the players' own initiative rolls in place of those that the GM's device made for them. */
export const takeInitiatives = (
  encounterId: string,
  answers: ReadonlyMap<string, Roll | null>,
): Promise<unknown> =>
  changeOrder(encounterId, 'players’ initiative', (before, isSkipped) =>
    [...answers].reduce(
      (encounter, [id, roll]) =>
        roll && findFighter(encounter, id) ? setScore(encounter, id, roll.total, isSkipped) : encounter,
      before,
    ),
  );
