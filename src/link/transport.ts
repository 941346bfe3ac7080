import type { Relay } from '~/schema/link';

/** A relay that has answered may have `refused` the user name and password, or `denied` the subscriptions. */
export type Closing = 'unreachable' | 'refused' | 'denied';

type ConnectOptions = {
  relay: Relay;
  clientId: string;
  subscriptions: string[];
  /** Retained by the relay when the connection drops. */
  will: { topic: string; payload: string };
  onOpen: () => void;
  onMessage: (topic: string, payload: Uint8Array) => void;
  onClose: (why: Closing) => void;
};

export type Connection = {
  /** These replace any for the topic that have yet to leave. The last is retained, and an empty one clears it. */
  publish: (topic: string, ...messages: Uint8Array[]) => void;
  /** Sends what is queued, and closes with no last will. */
  finish: () => Promise<void>;
  /** Closes at once, so that the relay sends the last will. */
  drop: () => void;
};

/** One attempt to connect. Messages may be lost, repeated or reordered. */
export type Transport = (options: ConnectOptions) => Connection;
