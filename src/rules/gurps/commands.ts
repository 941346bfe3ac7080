import * as v from 'valibot';
import { command, type Handlers, rollFields } from '~/rules/common/commands';
import { flag, id } from '~/rules/common/data/fields';
import { GESTALT_HANDLERS, GestaltCommand } from './gestalt/commands';
import { STATES, setState } from './play/adjust';
import { cripple, restore, rollCheck, waiveCheck } from './psi/crippling';
import { FinishJamRequest, finishJam, JamRequest, jam } from './psi/jam';
import { ResistJamRequest, resistJam } from './psi/jam-rival';
import { use } from './psi/use';
import { UseRequest } from './psi/use-plan';
import type { GurpsCharacter } from './schema';

export const GurpsCommand = v.variant('type', [
  command('useAbility', UseRequest.entries),
  command('jam', JamRequest.entries),
  command('resistJam', ResistJamRequest.entries),
  command('finishJam', FinishJamRequest.entries),
  GestaltCommand,
  command('rollCripplingCheck', { abilityId: v.optional(id), ...rollFields }),
  command('waiveCripplingCheck', {}),
  command('cripple', { abilityId: id, seconds: v.nullable(v.number()) }),
  command('setState', { state: v.picklist(STATES), on: flag }),
  command('restoreAbility', { abilityId: id }),
]);
export type GurpsCommand = v.InferOutput<typeof GurpsCommand>;

export const GURPS_HANDLERS: Handlers<GurpsCharacter, GurpsCommand> = {
  useAbility: (character, request, { roller }) => use(character, request, roller),
  jam: (character, request, { roller }) => jam(character, request, roller),
  resistJam: (character, request, { roller }) => resistJam(character, request, roller),
  finishJam,
  ...GESTALT_HANDLERS,
  rollCripplingCheck: (character, request, { roller }) => rollCheck(character, request, roller),
  waiveCripplingCheck: waiveCheck,
  cripple: (character, { abilityId, seconds }) => cripple(character, abilityId, seconds),
  setState: (character, { state, on }) => setState(character, state, on),
  restoreAbility: (character, { abilityId }) => restore(character, abilityId),
};
