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

/** Whether a request has yet to be done. */
export const isWaiting = ({ id }: Request, { asked, outbox }: Device): boolean =>
  !asked.some(({ requestId }) => requestId === id) || outbox.some(({ requestId }) => requestId === id);
