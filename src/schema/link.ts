import * as v from 'valibot';
import type { Command } from '~/rules/command';
import { name, string } from '~/rules/common/data/fields';

// The rows that a link keeps on a device. None of them is ever in a backup or an export.

const hex = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));

export const Secret = hex(16);
export const PublicKey = hex(32);

export const Relay = v.object({
  url: v.pipe(string(500), v.regex(/^wss?:\/\/\S+$/), v.url()),
  user: name,
  password: name,
});
export type Relay = v.InferOutput<typeof Relay>;

const LINKED = 'linked:';

/** The id by which the whole table knows a player's character. `slot` is its place among those that they chose. */
export const linkedId = (deviceKey: string, slot: number): string =>
  `${LINKED}${deviceKey.slice(0, 48)}:${slot}`;

/** Whether the id is of a character that lives on a player's device. */
export const isLinked = (id: string): boolean => id.startsWith(LINKED);

export const slotOf = (id: string): number => Number(id.split(':')[2]);

export const isOnDevice = (id: string, deviceKey: string): boolean => id === linkedId(deviceKey, slotOf(id));

const REQUEST_TYPES: ReadonlySet<string> = new Set<Command['type']>([
  'damage',
  'heal',
  'land',
  'landed',
  'addEffect',
  'endEffect',
  'adjustPool',
  'passTime',
  'passUntil',
  'setClock',
  'joinEncounter',
  'passTurn',
  'leaveEncounter',
  'wakeWithAid',
  'comeRound',
  'roll',
  'rollDue',
  'waveAway',
]);

/** The short list of commands that the GM may ask for. Both ends check it. */
export const mayRequest = ({ type }: { type: string }): boolean => REQUEST_TYPES.has(type);

/** One die that the GM's device threw, so that the owner's throws the same. */
export type Face = [sides: number, face: number];

/** Something that the GM asks of a linked character. Undo removes the row, and that takes the request back. */
export type Request = {
  id: string;
  /** Rises with each request. */
  order: number;
  characterId: string;
  title: string;
  command: Command;
  faces: Face[];
};

/** A numbered order to one device: do a request or, with no `command`, take it back. */
export type Instruction = {
  serial: number;
  requestId: string;
  slot: number;
  title: string;
  command: { type: string } | null;
  faces: Face[];
};

/** A player's device, as the GM's knows it. */
export type Device = {
  key: string;
  status: 'asking' | 'admitted' | 'removed' | 'left';
  /** The last serial given to an instruction, and the instructions that the device has yet to confirm. */
  serial: number;
  outbox: Instruction[];
  /** The requests that it has been told to do and not to take back, oldest first. */
  asked: Pick<Instruction, 'requestId' | 'slot' | 'title'>[];
  /** The serial of the last failure that the GM has been told of. */
  told: number;
};

/** An instruction that could not be followed. */
type Failure = { serial: number; text: string };

type Common = {
  id: 'link';
  relay: Relay;
  secret: string;
  privateKey: string;
  publicKey: string;
  /** Counts the times that a tab has taken the connection. Serials start from it, so they never fall. */
  epoch: number;
};

/** `groupId` is the group that newly admitted characters join. */
export type GmLink = Common & { role: 'gm'; name: string; groupId: string | null; devices: Device[] };

export type PlayerLink = Common & {
  role: 'player';
  gmKey: string;
  characterIds: string[];
  joinedAt: number;
  /** The serial of the last instruction followed. It is stored with the instruction's effect. */
  applied: number;
  /** The latest requests done and not taken back. */
  done: Pick<Instruction, 'requestId' | 'serial'>[];
  failures: Failure[];
};

export type Link = GmLink | PlayerLink;

/** One document from one device, opened and checked. */
export type Incoming = { peer: string; name: string; serial: number; body: unknown };

/** The newest copy of a document, and when it came. */
export type Received = Incoming & { id: string; at: number };

/** What one character's device has to say to other characters' devices, or to the GM's. */
export type Note<T = unknown> = { id: string; kind: string; from: string; to: string[]; body: T };

/** A device keeps its newest notes, each with a body of so many characters of JSON. */
export const MOST_NOTES = 30;
export const MOST_NOTE_LENGTH = 16_000;

/** As a note's sender or reader. */
export const GM = 'gm';

export type LinkRows = {
  link: Link;
  linkInbox: Received;
  linkRequests: Request;
  linkNotes: Note & { at: number };
};

export const LINK_TABLES = ['link', 'linkInbox', 'linkRequests', 'linkNotes'] as const;

export const isLinkTable = (table: string): table is keyof LinkRows =>
  LINK_TABLES.some((name) => name === table);
