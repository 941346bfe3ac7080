import { isEqual, range } from 'es-toolkit';
import { DOCUMENTS, MOST_CHARACTERS, MOST_DEVICES } from '~/link/documents';
import { assembleView } from '~/link/gm-end';
import { admitted, inboxKey, received } from '~/link/inbox';
import { instruct } from '~/link/instructions';
import { newKeyPair, newSecret } from '~/link/keys';
import type { Character } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import {
  type Device,
  type GmLink,
  type Incoming,
  isOnDevice,
  linkedId,
  type Received,
  type Relay,
  type Request,
} from '~/schema/link';
import { joinCalendar } from '~/store/actions/calendar';
import type { Draft } from '~/store/engine/draft';
import { showAlert } from '~/store/store';
import { changeLink, clearLink, keepDocument, keepLink, readLink } from './rows';

/** Devices that are asking, or have gone, are forgotten past this many of each, oldest first. */
const MOST_OUTSIDERS = 20;

export const startLink = (relay: Relay, name: string, groupId: string | null): Promise<unknown> =>
  changeLink(async (draft) => {
    if (await draft.tables.link.get('link')) refuse('This device is already linked.');
    await clearLink(draft);
    const keys = { secret: newSecret(), ...newKeyPair() };
    keepLink(draft, { id: 'link', role: 'gm', relay, ...keys, epoch: 0, name, groupId, devices: [] });
  });

const withStatus = (link: GmLink, key: string, status: Device['status']): GmLink => ({
  ...link,
  devices: link.devices.map((device) => (device.key === key ? { ...device, status } : device)),
});

/** Lists a device that holds the invitation, for the GM to admit or not. */
export const addStranger = (key: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    if (!link || link.devices.some((device) => device.key === key)) return;
    const beyond = (...statuses: Device['status'][]): Device[] =>
      link.devices.filter(({ status }) => statuses.includes(status)).slice(0, -MOST_OUTSIDERS);
    const forgotten = [...beyond('asking'), ...beyond('removed', 'left')];
    for (const device of forgotten) draft.remove('linkInbox', inboxKey(device.key, 'hello'));
    const device: Device = { key, status: 'asking', serial: 0, outbox: [], asked: [], told: 0 };
    keepLink(draft, {
      ...link,
      devices: [...link.devices.filter((old) => !forgotten.includes(old)), device],
    });
  });

export const admitDevice = (key: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    if (!link?.devices.some((device) => device.key === key && device.status === 'asking')) return;
    if (admitted(link).length >= MOST_DEVICES) refuse(`A table can have ${MOST_DEVICES} tablets at most.`);
    keepLink(draft, withStatus(link, key, 'admitted'));
  });

/** Its key is remembered, so that its old messages stay unheard. All else of it goes. */
async function dismiss(draft: Draft, link: GmLink, key: string, status: 'removed' | 'left'): Promise<void> {
  for (const name of DOCUMENTS.up.keys()) draft.remove('linkInbox', inboxKey(key, name));
  for (const slot of range(MOST_CHARACTERS)) draft.remove('linkedCharacters', linkedId(key, slot));
  for (const { id, characterId } of await draft.tables.linkRequests.toArray()) {
    if (isOnDevice(characterId, key)) draft.remove('linkRequests', id);
  }
  const devices = link.devices.map((old) =>
    old.key === key ? { ...old, status, outbox: [], asked: [] } : old,
  );
  keepLink(draft, { ...link, devices });
}

export const removeDevice = (key: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    if (link) await dismiss(draft, link, key, 'removed');
  });

async function refreshView(draft: Draft, link: GmLink, fresh: Incoming, slot: number): Promise<void> {
  const { peer } = fresh;
  const id = linkedId(peer, slot);
  const other = inboxKey(peer, `${fresh.name.startsWith('play') ? 'sheet' : 'play'}-${slot}`);
  const [stored, old] = await Promise.all([
    draft.tables.linkInbox.get(other),
    draft.tables.linkedCharacters.get(id),
  ]);
  const inbox = stored ? [fresh, stored] : [fresh];
  const view = assembleView(
    peer,
    slot,
    { sheet: received(inbox, peer, `sheet-${slot}`), play: received(inbox, peer, `play-${slot}`) },
    { groupId: ((old as Character | undefined) ?? link).groupId, updatedAt: draft.now },
  );
  if (view) draft.put('linkedCharacters', view);
  else if (view === null) draft.remove('linkedCharacters', id);
  const group = !old && view?.groupId && (await draft.get('groups', view.groupId));
  if (view && group) await joinCalendar(draft, group, [view]);
}

/** Stores a player's document, and resolves to whether it was wanted. */
export async function receiveFromPlayer(draft: Draft, document: Incoming): Promise<boolean> {
  const { peer, name } = document;
  const link = await readLink(draft, 'gm');
  const status = link?.devices.find(({ key }) => key === peer)?.status;
  const mayAsk = status === 'asking' && (name === 'hello' || name === 'goodbye');
  if (!link || !(status === 'admitted' || mayAsk)) return false;
  const slot = /^(?:sheet|play)-(\d)$/.exec(name)?.[1];
  if (name === 'goodbye') await dismiss(draft, link, peer, 'left');
  else if ((await keepDocument(draft, document)) && slot) await refreshView(draft, link, document, +slot);
  return true;
}

/** The link once each outbox is up to date, the requests to forget, and the failures that the GM has not been told. */
export function dueInstructions(
  link: GmLink,
  requests: readonly Request[],
  inbox: readonly Received[],
): { link: GmLink; forgotten: string[]; failures: string[] } | null {
  const forgotten: string[] = [];
  const failures: string[] = [];
  const devices = link.devices.map((old) => {
    if (old.status !== 'admitted') return old;
    const progress = received(inbox, old.key, 'progress');
    const next = instruct(old, requests, progress?.applied ?? 0);
    const news = progress?.failures.filter(({ serial }) => serial > old.told) ?? [];
    forgotten.push(...next.forgotten);
    failures.push(...news.map(({ text }) => text));
    return { ...next.device, told: Math.max(old.told, ...news.map(({ serial }) => serial)) };
  });
  return isEqual(devices, link.devices) ? null : { link: { ...link, devices }, forgotten, failures };
}

export async function issueInstructions(): Promise<unknown> {
  const done = await changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    if (!link) return [];
    const [requests, progress] = await Promise.all([
      draft.tables.linkRequests.toArray(),
      draft.tables.linkInbox.bulkGet(link.devices.map(({ key }) => inboxKey(key, 'progress'))),
    ]);
    const due = dueInstructions(
      link,
      requests,
      progress.flatMap((row) => row ?? []),
    );
    if (!due) return [];
    keepLink(draft, due.link);
    for (const id of due.forgotten) draft.remove('linkRequests', id);
    return due.failures;
  });
  if (done?.value.length) showAlert(done.value.join(' '));
  return done;
}
