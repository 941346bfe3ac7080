import { isEqual } from 'es-toolkit';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import {
  acceptance,
  newInvitation,
  sharedNumbers,
  type TableNotes,
  toNotes,
} from '~/rules/gurps/gestalt/across-tablets';
import { newGestalt } from '~/rules/gurps/gestalt/arrange';
import { withAway } from '~/rules/gurps/gestalt/assemble';
import type { GestaltGroup, Move } from '~/rules/gurps/gestalt/group';
import type { GestaltInvitation, GestaltShare } from '~/rules/gurps/gestalt/notes';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { GM } from '~/schema/link';
import { type ChangeOptions, change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { postNote, removeNote } from '~/store/link/notes';
import { readGestalts, readGroups, sourcesOf } from './read-gestalts';

/** The GM can watch. */
const postInvitation = (draft: Draft, id: string, from: string, body: GestaltInvitation): Promise<void> =>
  postNote(draft, {
    id,
    kind: 'gestalt',
    from,
    to: [...new Set([...body.members.map((one) => one.id), GM])],
    body,
  });

/** The GM's device passes it on, to those that `readersOf` names. */
const postShare = (draft: Draft, from: string, body: GestaltShare): Promise<void> =>
  postNote(draft, { id: `${body.gestaltId} ${from}`, kind: 'gestalt-share', from, to: [GM], body });

async function keep(draft: Draft, table: TableNotes, group: GestaltGroup, next: Gestalt): Promise<void> {
  if (!group.hostId) return draft.put('gestalts', withAway(group, next));
  const { invitation, shares } = toNotes(table, group, next);
  if (invitation && !isEqual(invitation, table.invitations.find(({ id }) => id === next.id)?.body))
    await postInvitation(draft, next.id, group.hostId, invitation);
  for (const [memberId, share] of shares) await postShare(draft, memberId, share);
}

/**
 * Runs a rule on the gestalt as it is stored, and sends its members their commands, as one undo step.
 * The first change to a new gestalt is what stores it.
 */
export const changeGestalt = (
  { gestalt: { id }, hostId }: GestaltGroup,
  label: string,
  rule: (group: GestaltGroup) => Gestalt | Move,
  options?: ChangeOptions,
): Promise<unknown> =>
  change(
    async (draft) => {
      const gestalts = await readGestalts(draft);
      const { table } = gestalts;
      const all = sourcesOf(gestalts);
      const wanted = hostId
        ? all.filter(({ gestalt, across }) => across && gestalt.id === id)
        : [{ gestalt: (await draft.get('gestalts', id)) ?? newGestalt(id) }];
      const [group = refuse('That gestalt has been dissolved.')] = await readGroups(draft, wanted, all);
      const move = rule(group);
      if (!('commands' in move)) return keep(draft, table, group, move);
      const outcomes = new Map<string, Outcome<GurpsCharacter>>();
      for (const [characterId, command] of move.commands)
        outcomes.set(
          characterId,
          (await applyCommand(draft, characterId, command)) as Outcome<GurpsCharacter>,
        );
      await keep(draft, table, group, move.gestalt(outcomes));
    },
    { label, ...options },
  );

/** For a rule that needs nothing of the members. */
export const reviseGestalt = (
  group: GestaltGroup,
  label: string,
  revised: (gestalt: Gestalt) => Gestalt,
  options?: ChangeOptions,
): Promise<unknown> => changeGestalt(group, label, ({ gestalt }) => revised(gestalt), options);

export const deleteGestalt = ({ gestalt: { id }, hostId }: GestaltGroup, label: string): Promise<unknown> =>
  change((draft) => (hostId ? removeNote(draft, id) : draft.remove('gestalts', id)), { label });

async function accept(
  draft: Draft,
  gestaltId: string,
  memberId: string,
  character: GurpsCharacter,
): Promise<void> {
  const all = sourcesOf(await readGestalts(draft));
  await postShare(draft, memberId, acceptance(gestaltId, character, all));
}

export const acceptInvitation = (
  { gestalt }: GestaltGroup,
  memberId: string,
  characterId: string,
): Promise<unknown> =>
  change(async (draft) => accept(draft, gestalt.id, memberId, await draft.character(characterId, 'gurps')), {
    label: 'accepting the gestalt',
  });

/** `id` is the one that the whole table uses, and `localId` is set for this device's own characters, who accept at once. */
export type Invitee = { id: string; name: string; localId: string | null };

/** Resolves to the new gestalt's id. */
export async function invite(host: Invitee, others: Invitee[]): Promise<string | undefined> {
  const gestaltId = newId();
  const done = await change(
    async (draft) => {
      const invited = [];
      for (const { id, name, localId } of [host, ...others]) {
        const character = localId ? await draft.character(localId, 'gurps') : null;
        if (character) await accept(draft, gestaltId, id, character);
        invited.push({ id, name: character ? sharedNumbers(character).name : name });
      }
      await postInvitation(draft, gestaltId, host.id, newInvitation(invited));
    },
    { label: 'inviting to a gestalt' },
  );
  return done && gestaltId;
}
