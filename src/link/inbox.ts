import {
  type Device,
  type GmLink,
  type Incoming,
  isOnDevice,
  type Note,
  type Received,
  type Request,
} from '~/schema/link';
import type { Down, Up } from './documents';

type Documents = Up & Down;

export const inboxKey = (peer: string, name: string): string => `${peer}/${name}`;

/** One document that a device has sent, if it has. */
export const received = <N extends keyof Documents>(
  inbox: readonly Incoming[],
  peer: string,
  name: N,
): Documents[N] | undefined =>
  inbox.find((row) => row.peer === peer && row.name === name)?.body as Documents[N] | undefined;

export const admitted = ({ devices }: GmLink): Device[] =>
  devices.filter(({ status }) => status === 'admitted');

/** The notes of admitted devices, each of which speaks only for its own characters. */
export const playersNotes = (link: GmLink, inbox: readonly Received[]): Note[] =>
  admitted(link).flatMap(({ key }) =>
    (received(inbox, key, 'notes') ?? []).filter(({ from }) => isOnDevice(from, key)),
  );

/** The requests that a device has yet to do. */
export function waitingFor({ key, asked, outbox }: Device, requests: readonly Request[]): Request[] {
  const done = new Set(asked.map(({ requestId }) => requestId));
  for (const { requestId } of outbox) done.delete(requestId);
  return requests.filter(({ id, characterId }) => !done.has(id) && isOnDevice(characterId, key));
}
