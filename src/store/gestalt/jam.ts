import { nameOf } from '~/rules/character';
import { faceJam, type JamRequest, jam } from '~/rules/gurps/psi/jam';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { change } from '~/store/change';
import { fairDie } from '~/store/engine/random';

/** The contest, and what it does to a stored rival, as one undo step. */
export const rollJam = (
  jammerId: string,
  request: JamRequest,
  rivalId: string | undefined,
): Promise<unknown> =>
  change(async (draft) => {
    const jammer = await draft.character(jammerId, 'gurps');
    const outcome = jam(jammer, request, fairDie);
    draft.record(jammer, outcome);
    if (rivalId === undefined) return;
    const rival = await draft.character(rivalId, 'gurps');
    const { name } = abilityById(jammer.sheet, request.abilityId);
    draft.record(rival, faceJam(rival, name, nameOf(jammer), outcome));
  });
