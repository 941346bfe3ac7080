import { uniqBy } from 'es-toolkit';
import { useMemo } from 'react';
import * as v from 'valibot';
import { inboxKey, received } from '~/link/inbox';
import type { Command } from '~/rules/command';
import { id, list, string } from '~/rules/common/data/fields';
import { refuse } from '~/rules/common/refusal';
import { type Report, Roll } from '~/rules/common/report';
import { Offer } from '~/rules/common/rolls/offer';
import { GM, MOST_NOTES, type Note, type PlayerLink } from '~/schema/link';
import type { JournalEntry } from '~/schema/rows';
import { applyLandings } from '~/store/actions/landings';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { useLink, useLinkList } from './hooks';
import { postNote, removeNote, useNotes } from './notes';
import { tableIdOf } from './party';

const MOST_TARGETS = 50;

/** What a player has aimed at others, for the GM to apply. */
const Aim = v.object({ offer: Offer, roll: v.nullable(Roll), targetIds: list(id, MOST_TARGETS) });
export type Aim = Note<v.InferOutput<typeof Aim>>;

/** The ids of one character's aims that the GM has dealt with. */
const Settled = list(string(200));

/** Whom a player's character can aim at on other devices. Only their names are known here. */
export function useTableTargets(characterId: string): { id: string; name: string }[] {
  const [link, inbox] = [useLink(), useLinkList('linkInbox')];
  return useMemo(() => {
    const self = tableIdOf(link, characterId);
    if (!self || link?.role !== 'player') return [];
    const fighters = received(inbox, link.gmKey, 'order')?.fighters ?? [];
    const everyone = [...fighters, ...(received(inbox, link.gmKey, 'party') ?? [])];
    return uniqBy(everyone, (one) => one.id).flatMap(({ id, name }) => (id === self ? [] : { id, name }));
  }, [link, inbox, characterId]);
}

/** Keeps a device's notes few, since they are sent together. */
async function forgetSettled(draft: Draft, { gmKey }: PlayerLink): Promise<void> {
  const row = await draft.tables.linkInbox.get(inboxKey(gmKey, 'notes'));
  for (const { kind, from, body } of (row && received([row], gmKey, 'notes')) ?? []) {
    if (kind === 'settled' && from === GM && v.is(Settled, body))
      for (const id of body) removeNote(draft, id);
  }
}

/** An aim is known by the moment of its roll, which the roll's journal entry holds too. */
const aimId = (characterId: string, at: number): string => `aim ${characterId} ${at}`;

async function postAim(
  draft: Draft,
  characterId: string,
  report: Report & { at: number },
  targetIds: string[],
): Promise<void> {
  const link = await draft.tables.link.get('link');
  const from = tableIdOf(link, characterId);
  if (link?.role !== 'player' || !from || !report.offer) return;
  await forgetSettled(draft, link);
  const body = { offer: report.offer, roll: report.rolls[0] ?? null, targetIds };
  await postNote(draft, { id: aimId(from, report.at), kind: 'aim', from, to: [GM], body });
}

/** Dispatches a command, and sends the GM what it would do to any targets on other devices. */
export async function dispatchAimed(
  characterId: string,
  command: Command,
  targetIds: string[],
): Promise<Report | undefined> {
  const done = await change(async (draft) => {
    const { report } = await applyCommand(draft, characterId, command);
    if (targetIds.length > 0) await postAim(draft, characterId, { ...report, at: draft.now }, targetIds);
    return report;
  });
  return done?.value;
}

/** For targets that were chosen after the roll. */
export const sendAim = (entry: JournalEntry, targetIds: string[]): Promise<unknown> =>
  change((draft) => postAim(draft, entry.characterId, entry, targetIds), { label: `sending ${entry.title}` });

/** The aims that this device has sent or been sent, each with whether the GM has dealt with it. */
export function useAims(): (Aim & { isSettled: boolean })[] {
  const [aims, answers] = [useNotes('aim', Aim), useNotes('settled', Settled)];
  return useMemo(() => {
    const ids = new Set(answers.flatMap(({ from, body }) => (from === GM ? body : [])));
    return aims.map((aim) => ({ ...aim, isSettled: ids.has(aim.id) }));
  }, [aims, answers]);
}

/** The aim that was sent with a roll, if one was. */
export function useSentAim({
  characterId,
  at,
}: JournalEntry): ReturnType<typeof useAims>[number] | undefined {
  const from = tableIdOf(useLink(), characterId);
  return useAims().find(({ id }) => from && id === aimId(from, at));
}

export const withdrawAim = ({ id, body }: Aim): Promise<unknown> =>
  change((draft) => removeNote(draft, id), { label: `withdrawing ${body.offer.cause}` });

async function settle(draft: Draft, { id, from }: Aim): Promise<void> {
  const noteId = `settled ${from}`;
  const earlier = v.parse(Settled, (await draft.tables.linkNotes.get(noteId))?.body ?? []);
  if (earlier.includes(id)) refuse('That has been dealt with already.');
  const body = [...earlier, id].slice(-MOST_NOTES);
  await postNote(draft, { id: noteId, kind: 'settled', from: GM, to: [from], body });
}

export const dismissAim = (aim: Aim): Promise<unknown> =>
  change((draft) => settle(draft, aim), { label: `dismissing ${aim.body.offer.cause}` });

/** Lands a player's offer on its targets, and tells them how it went. */
export const applyAim = (aim: Aim, targetIds: string[], label: string): Promise<unknown> =>
  change(
    async (draft) => {
      const { offer } = aim.body;
      await settle(draft, aim);
      await applyLandings(
        draft,
        aim.from,
        offer.cause,
        targetIds.map((id) => [id, { offer }]),
      );
    },
    { label },
  );
