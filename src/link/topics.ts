/** The largest message that a device sends or reads. Brokers close a connection that sends more than they allow. */
export const MOST_MESSAGE_BYTES = 256_000;

/** The largest document that one device sends another. */
export const MOST_DOCUMENT_BYTES = 2_000_000;

/** In this header of `/relay`, the command lists the addresses at which other devices can open it. */
export const ADDRESSES_HEADER = 'Mindkeep-Addresses';

/** Up is from a player's device to the GM's. */
export type Direction = 'up' | 'down';

/** `device` is a player's public key, or `gm` for what every player hears. */
type Topic = { table: string; device: string; direction: Direction; name: string };

export const topicText = ({ table, device, direction, name }: Topic): string =>
  `mindkeep/${table}/${device}/${direction}/${name}`;

const TOPIC = /^mindkeep\/([0-9a-f]{32})\/([0-9a-f]{64}|gm|\+)\/(up|down)\/([a-z0-9-]{1,16}|\+)$/;

/** Reads a topic or a subscription. The table is never a wildcard, so nobody can list other tables. */
export function parseTopic(text: string): Topic | null {
  const [, table, device, direction, name] = TOPIC.exec(text) ?? [];
  return table && device && name ? { table, device, direction: direction as Direction, name } : null;
}
