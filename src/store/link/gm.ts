import { isEqual, range } from 'es-toolkit';
import { DOCUMENTS, MOST_CHARACTERS, MOST_DEVICES, type Up } from '~/link/documents';
import { admitted, inboxKey, received } from '~/link/inbox';
import { instruct } from '~/link/instructions';
import { newKeyPair, newSecret } from '~/link/keys';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { listed } from '~/rules/common/words';
import {
  type Device,
  type GmLink,
  type Incoming,
  isGone,
  isOnDevice,
  linkedId,
  type Received,
  type Relay,
  type Request,
} from '~/schema/link';
import type { Image } from '~/storage/history';
import { rewriteHistory } from '~/storage/rewrite-history';
import type { Draft } from '~/store/engine/draft';
import { showAlert } from '~/store/store';
import { refreshView } from './arrivals';
import { keepLastCopies } from './copies';
import { readProgress } from './expected';
import { hearDeclined } from './handing-over';
import { readLink, readRows } from './read';
import { addNews, changeLink, clearLink, keepDocument, keepLink } from './rows';

/** Devices that are asking, or have gone, are forgotten past this many of each, oldest first. */
const MOST_OUTSIDERS = 20;

export const startLink = (relay: Relay, name: string, groupId: string | null): Promise<unknown> =>
  changeLink(async (draft) => {
    if (await readLink(draft)) refuse('This device is already linked.');
    await clearLink(draft);
    const keys = { secret: newSecret(), ...newKeyPair() };
    keepLink(draft, {
      id: 'link',
      role: 'gm',
      format: FORMAT,
      relay,
      ...keys,
      epoch: 0,
      name,
      groupId,
      devices: [],
    });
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
    const beyond = (isOne: (device: Device) => boolean): Device[] =>
      link.devices.filter(isOne).slice(0, -MOST_OUTSIDERS);
    const forgotten = [...beyond(({ status }) => status === 'asking'), ...beyond(isGone)];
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

/** Whether an undo image is of one of a device's characters, or of a request to one. */
function concerns(key: string, { table, key: id, before, after }: Image): boolean {
  if (table === 'linkedCharacters') return isOnDevice(id as string, key);
  return table === 'linkRequests' && isOnDevice(((before ?? after) as Request).characterId, key);
}

/** Its key is remembered, so that its old messages stay unheard, and so are its characters' last copies. All else of it goes. */
async function dismiss(draft: Draft, link: GmLink, key: string, status: Device['status']): Promise<void> {
  const ids = range(MOST_CHARACTERS).map((slot) => linkedId(key, slot));
  await keepLastCopies(draft, ids);
  for (const id of ids) draft.remove('linkedCharacters', id);
  for (const name of DOCUMENTS.up.keys()) draft.remove('linkInbox', inboxKey(key, name));
  for (const { id, characterId } of await draft.tables.linkRequests.toArray()) {
    if (isOnDevice(characterId, key)) draft.remove('linkRequests', id);
  }
  await rewriteHistory(draft.tables, (image) => (concerns(key, image) ? null : image));
  const devices = link.devices.map((old) =>
    old.key === key ? { ...old, status, outbox: [], asked: [], handovers: [] } : old,
  );
  keepLink(draft, { ...link, devices });
}

export const removeDevice = (key: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    const device = link?.devices.find((one) => one.key === key);
    if (link && device && !isGone(device))
      await dismiss(draft, link, key, device.status === 'asking' ? 'turnedAway' : 'removed');
  });

async function hearGoodbye(draft: Draft, link: GmLink, { key, status }: Device): Promise<void> {
  const names = received(await readRows(draft, 'linkInbox', [inboxKey(key, 'hello')]), key, 'hello') ?? [];
  await dismiss(draft, link, key, 'left');
  if (status === 'admitted') await addNews(draft, `${listed(names) || 'A tablet'} left the table.`);
}

/** Stores a player's document, and resolves to whether it was wanted. */
export async function receiveFromPlayer(draft: Draft, document: Incoming): Promise<boolean> {
  const { peer, name, body } = document;
  const link = await readLink(draft, 'gm');
  const device = link?.devices.find(({ key }) => key === peer);
  const mayAsk = device?.status === 'asking' && (name === 'hello' || name === 'goodbye');
  if (!link || !(device?.status === 'admitted' || mayAsk)) return false;
  if (name === 'goodbye') await hearGoodbye(draft, link, device);
  else if (await keepDocument(draft, document)) {
    const slot = /^(?:sheet|play)-(\d)$/.exec(name)?.[1];
    if (slot) await refreshView(draft, link, device, +slot);
    else if (name === 'progress') await hearDeclined(draft, device, (body as Up['progress']).declined);
  }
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
    const next = instruct(old, requests, inbox);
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
    const due = dueInstructions(
      link,
      await draft.tables.linkRequests.toArray(),
      await readProgress(draft, link),
    );
    if (!due) return [];
    keepLink(draft, due.link);
    for (const id of due.forgotten) draft.remove('linkRequests', id);
    return due.failures;
  });
  if (done?.value.length) showAlert(done.value.join(' '));
  return done;
}
