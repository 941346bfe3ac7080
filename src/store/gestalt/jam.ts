import { nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import type { JamRequest } from '~/rules/gurps/psi/jam';
import type { JamAnswer } from '~/rules/gurps/psi/jam-notes';
import { marginIn, rivalOf } from '~/rules/gurps/psi/jam-rival';
import { winsQuickContest } from '~/rules/gurps/rolls/check-odds';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import type { NoteOf } from '~/schema/notes';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import { fairDie, newId } from '~/store/engine/random';
import { postNote, removeNote } from '~/store/link/notes';

/** A character on this device, or someone on another, by the ids that the whole table knows them and the jammer by. */
export type RivalPlace = { characterId: string } | { from: string; to: string; npcId?: string };

/** The jammer's side. A rival on this device takes theirs in the same undo step, and one elsewhere is asked for it. */
export const rollJam = (jammerId: string, request: JamRequest, place?: RivalPlace): Promise<unknown> =>
  change(async (draft) => {
    const jammer = await draft.character(jammerId, 'gurps');
    const { abilityId, repeated = false, modifiers = [], dice } = request;
    const ability = abilityById(jammer.sheet, abilityId).name;
    const stored = place && 'characterId' in place && (await draft.character(place.characterId, 'gurps'));
    const rival = stored ? rivalOf(stored, ability) : request.rival;
    if (typeof rival === 'string' && rival !== 'elsewhere') refuse(rival);
    const { report } = await applyCommand(draft, jammerId, { type: 'jam', ...request, rival });
    const challenge = { ability, margin: marginIn(report) };
    if (stored) {
      // Their dice have just been thrown, for the jammer's report.
      const faces = [...(report.rolls[1]?.faces ?? [])];
      const theirs = {
        ...challenge,
        by: nameOf(jammer),
        modifiers: [...jammer.play.pinned, ...modifiers],
        dice,
      };
      await applyCommand(
        draft,
        stored.id,
        { type: 'resistJam', ...theirs },
        null,
        (sides) => faces.shift() ?? fairDie(sides),
      );
    } else if (place && 'to' in place) {
      const { from, to, npcId } = place;
      const body = { ...challenge, npcId, jammer: { characterId: jammerId, abilityId, repeated } };
      await postNote(draft, { id: newId(), kind: 'jam', from, to: [to], body });
    }
  });

type Rolling = { rivalId: string; by: string; typed?: number };

/** The rival's side of a Jam from another tablet. Without `rolling`, it answers that there is nothing to jam. */
export const answerJam = (
  { id, from: jammer, body: challenge }: NoteOf<'jam'>,
  from: string,
  rolling?: Rolling,
): Promise<unknown> =>
  change(
    async (draft) => {
      const body: JamAnswer = { challengeId: id, stopped: null };
      if (rolling) {
        const { rivalId, by, typed } = rolling;
        const { report } = await applyCommand(draft, rivalId, {
          type: 'resistJam',
          ...challenge,
          by,
          dice: { opponent: typed },
        });
        body.stopped = winsQuickContest(challenge.margin, marginIn(report));
      }
      await postNote(draft, { id: `${id} answer`, kind: 'jam-answer', from, to: [jammer], body });
    },
    { label: 'answering the Jam' },
  );

/** Journals the answer, or with none gives up waiting for it. */
export const closeJam = (
  { id, body: { ability, jammer } }: NoteOf<'jam'>,
  answer: JamAnswer | undefined,
  rivalName: string,
): Promise<unknown> =>
  change(
    async (draft) => {
      removeNote(draft, id);
      if (answer && (await draft.get('characters', jammer.characterId)))
        await applyCommand(draft, jammer.characterId, {
          type: 'finishJam',
          ...jammer,
          ...answer,
          ability,
          rivalName,
        });
    },
    { label: 'closing the Jam' },
  );
