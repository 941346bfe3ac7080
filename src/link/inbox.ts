import { type Device, type GmLink, type Incoming, isLinked, isOnDevice, type Link } from '~/schema/link';
import type { Note } from '~/schema/notes';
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
export const playersNotes = (link: GmLink, inbox: readonly Incoming[]): Note[] =>
  admitted(link).flatMap(({ key }) =>
    (received(inbox, key, 'notes') ?? []).filter(({ from }) => isOnDevice(from, key)),
  );

/** The notes that other devices have addressed to this one. */
export const notesFor = (link: Link, inbox: readonly Incoming[]): Note[] =>
  link.role === 'gm'
    ? playersNotes(link, inbox).filter(({ to }) => !to.every(isLinked))
    : (received(inbox, link.gmKey, 'notes') ?? []);

export const deviceOf = ({ devices }: GmLink, characterId: string): Device | undefined =>
  devices.find(({ key }) => isOnDevice(characterId, key));
