import * as v from 'valibot';
import type { Command } from '~/rules/command';
import { name, string } from '~/rules/common/data/fields';
import type { Note } from './notes';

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
  'revive',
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

/** A numbered order to one device: see that a request is in effect or, with no `command`, that it is not. */
export type Instruction = {
  serial: number;
  requestId: string;
  slot: number;
  title: string;
  command: { type: string } | null;
  faces: Face[];
};

/** The fields of a character's play state that a request changed, as they were and as they became. */
export type PlayChange = { before: Record<string, unknown>; after: Record<string, unknown> };

/**
 * On a player's device, a request that is in effect. The row is written in the request's own undo step, so it
 * comes and goes with the effect, whoever undoes or redoes it.
 */
export type DoneRequest = PlayChange & { id: string; serial: number; slot: number };

/**
 * A character that the GM has offered to a tablet: one of their own, or a last copy. One that was withdrawn is
 * remembered, since the player may have accepted it before hearing so.
 */
export type Handover = { id: string; characterId: string; name: string; isWithdrawn: boolean };

/** A linked character as it was when its tablet went. `id` is the one that it had at the table. */
export type LastCopy = { id: string; at: number; character: unknown };

/** A player's device, as the GM's knows it. */
export type Device = {
  key: string;
  status: 'asking' | 'admitted' | 'turnedAway' | 'removed' | 'left';
  /** The last serial given to an instruction, and the instructions that the device has yet to confirm. */
  serial: number;
  outbox: Instruction[];
  /** The requests that it has been told to do and not to take back, oldest first. */
  asked: Pick<Instruction, 'requestId' | 'slot' | 'title'>[];
  /** The serial of the last failure that the GM has been told of. */
  told: number;
  handovers?: Handover[];
};

export const isGone = ({ status }: Device): boolean => status !== 'asking' && status !== 'admitted';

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
  /** The format of the link's rows. Those of format 2 have none. */
  format?: number;
  /** What has happened at the table that whoever holds this device has not yet seen. */
  news?: string[];
  /** When each other device was last in touch, by its key. */
  heard?: Record<string, number>;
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
  failures: Failure[];
  /** The handovers that were answered, each with the id of the character that it became, or null if declined. */
  handovers?: { id: string; characterId: string | null }[];
  /** Every roll made for the latest call. Undo does not reach this row, so the GM can be told of them all. */
  called?: { callId: string; from: string; total: number }[];
};

export type Link = GmLink | PlayerLink;

/** One document from one device, opened and checked. */
export type Incoming = { peer: string; name: string; serial: number; body: unknown };

/** The newest copy of a document, and when it came. */
export type Received = Incoming & { id: string; at: number };

/** As a note's sender or reader. */
export const GM = 'gm';

export type LinkRows = {
  link: Link;
  linkInbox: Received;
  linkRequests: Request;
  linkDone: DoneRequest;
  linkNotes: Note & { at: number };
  linkCopies: LastCopy;
};

export const LINK_TABLES = [
  'link',
  'linkInbox',
  'linkRequests',
  'linkDone',
  'linkNotes',
  'linkCopies',
] as const;

export const isLinkTable = (table: string): table is keyof LinkRows =>
  LINK_TABLES.some((name) => name === table);
