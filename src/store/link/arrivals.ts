// The GM's device taking in a linked character's documents.
import { assembleView } from '~/link/gm-end';
import { inboxKey, received } from '~/link/inbox';
import type { Character } from '~/rules/character';
import { type Encounter, findFighter, withIds } from '~/rules/encounter/schema';
import { type Device, type GmLink, linkedId } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { rewriteHistory } from '~/storage/rewrite-history';
import { joinCalendar } from '~/store/actions/calendar';
import { takePlaceInFights } from '~/store/actions/encounters';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { dropCopiesOf, keepLastCopies } from './copies';
import { completeHandover } from './handing-over';
import { readRows } from './read';

/** Gives a character the place that it had in any fight under another id, in the undo stack too. */
async function takePlace(draft: Draft, formerId: string, id: string): Promise<void> {
  await takePlaceInFights(draft, formerId, id);
  const renamed = (row: unknown): unknown =>
    row && withIds(row as Encounter, (old) => (old === formerId ? id : old));
  await rewriteHistory(draft.tables, (image) =>
    image.table === 'encounters'
      ? { ...image, before: renamed(image.before), after: renamed(image.after) }
      : image,
  );
  if (readable('encounters', await draft.all('encounters')).some((fight) => findFighter(fight, id)))
    await applyCommand(draft, id, { type: 'joinEncounter' });
}

/** Puts a character's two documents together, once they match, and seats one who is new or back. */
export async function refreshView(draft: Draft, link: GmLink, device: Device, slot: number): Promise<void> {
  const { key } = device;
  const id = linkedId(key, slot);
  const [sheetName, playName] = [`sheet-${slot}`, `play-${slot}`] as const;
  const inbox = await readRows(draft, 'linkInbox', [inboxKey(key, sheetName), inboxKey(key, playName)]);
  const parts = { sheet: received(inbox, key, sheetName), play: received(inbox, key, playName) };
  const old = (await draft.tables.linkedCharacters.get(id)) as Character | undefined;
  const view = assembleView(key, slot, parts, { groupId: (old ?? link).groupId, updatedAt: draft.now });
  if (view === null) {
    await keepLastCopies(draft, [id]);
    draft.remove('linkedCharacters', id);
  }
  if (!view) return;

  const handover = device.handovers?.find((one) => one.id === parts.sheet?.handoverId);
  if (old && !handover) return draft.put('linkedCharacters', view);
  const own = handover && (await completeHandover(draft, handover));
  const groupId = own ? own.groupId : view.groupId;
  draft.put('linkedCharacters', { ...view, groupId });
  const formerIds = [...(await dropCopiesOf(draft, parts.sheet?.character.id)), ...(own ? [own.id] : [])];
  const group = groupId && (await draft.get('groups', groupId));
  if (group) await joinCalendar(draft, group, [view]);
  for (const formerId of formerIds) await takePlace(draft, formerId, id);
}
