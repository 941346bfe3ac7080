// The GM's device taking in a linked character's documents.
import { isEqual } from 'es-toolkit';
import { assembleView } from '~/link/gm-end';
import { inboxKey, received } from '~/link/inbox';
import { type Character, nameOf } from '~/rules/character';
import { setHidden } from '~/rules/encounter/order';
import { type Encounter, EVERYONE, findFighter, withIds } from '~/rules/encounter/schema';
import { type Device, type GmLink, linkedId } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { rewriteHistory } from '~/storage/rewrite-history';
import { joinCalendar } from '~/store/actions/calendar';
import { runningFight } from '~/store/actions/encounters';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';
import { dropCopiesOf, keepLastCopies } from './copies';
import { completeHandover } from './handing-over';
import { readRows } from './read';
import { addNews } from './rows';

/** The fight with a character under their new id. They may have been a hidden NPC, and are now a player's. */
function withNewId(encounter: Encounter, formerId: string, id: string): Encounter {
  if (encounter.tallies.some((tally) => tally.id === id)) return encounter;
  const renamed = withIds(encounter, (old) => (old === formerId ? id : old));
  return findFighter(renamed, id) ? setHidden(renamed, id, false) : renamed;
}

/** Gives a character the place, turn and tally that they had in any fight under another id, in the undo stack too. */
async function takePlace(draft: Draft, formerId: string, id: string): Promise<void> {
  for (const encounter of readable('encounters', await draft.all('encounters'))) {
    const next = withNewId(encounter, formerId, id);
    if (isEqual(next, encounter)) continue;
    draft.put('encounters', next);
    if (findFighter(next, id)) await applyCommand(draft, id, { type: 'joinEncounter' });
  }
  const revised = (row: unknown): unknown => row && withNewId(row as Encounter, formerId, id);
  await rewriteHistory(draft.tables, (image) =>
    image.table === 'encounters'
      ? { ...image, before: revised(image.before), after: revised(image.after) }
      : image,
  );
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
    if (old) await addNews(draft, `${nameOf(old)} is no longer on their tablet. You have a last copy.`);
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
  // During a fight the Table shows only those who are in it.
  const fight = await runningFight(draft, groupId ?? EVERYONE);
  if (fight && !findFighter(fight, id))
    await addNews(draft, `${nameOf(view)} is at the table, and can be brought into the fight.`);
}
