import type { GestaltGroup, Seat } from '~/rules/gurps/gestalt/group';
import { lead, type TogetherRequest, withTypedLevel } from '~/rules/gurps/gestalt/lead';
import { pickPart } from '~/rules/gurps/gestalt/link-up';
import { typing } from '~/store/engine/typing';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';

/** What can be done with a gestalt that has linked, whether it is stored here or spans tablets. */
export type Controls = {
  /** Null where someone else settles a tie. */
  pickPart: ((memberId: string) => Promise<unknown>) | null;
  chooseLeader: (memberId: string) => unknown;
  typeLevel: (leader: Seat, ability: string, level: number | null) => Promise<unknown>;
  lead: (leader: Seat, request: TogetherRequest) => Promise<unknown>;
};

export const storedControls = (group: GestaltGroup): Controls => ({
  pickPart: (memberId) => changeGestalt(group, 'the pick', (stored) => pickPart(stored, memberId)),
  chooseLeader: (leaderId) => reviseGestalt(group, 'the leader', (gestalt) => ({ ...gestalt, leaderId })),
  typeLevel: (_leader, ability, level) =>
    reviseGestalt(
      group,
      'the GM’s level',
      (gestalt) => withTypedLevel(gestalt, ability, level),
      typing(ability),
    ),
  lead: (_leader, request) =>
    changeGestalt(group, request.name, (stored, roller) => lead(stored, request, roller)),
});
