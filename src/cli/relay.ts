/// <reference types="node" />
import type { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import { Readable } from 'node:stream';
import { Aedes, type Client, type PublishPacket } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { MOST_DOCUMENT_BYTES, parseTopic } from '~/link/topics';
import { Retained } from './retained';

export const RELAY_LIMITS = {
  connections: 2_000,
  subscriptions: 4,
  /** A tablet that has yet to update sends a document as one message. */
  messageBytes: MOST_DOCUMENT_BYTES,
  /** What one connection may send in `RATE_WINDOW_MS`. */
  messagesPerWindow: 5_000,
  bytesPerWindow: 50_000_000,
  topicsPerTable: 500,
  bytesPerTable: 32_000_000,
  retainedBytes: 256_000_000,
};

const RATE_WINDOW_MS = 10_000;
const HEADER_BYTES = 1_000;
const LONGEST_KEEPALIVE_SECONDS = 300;

/** What one connection has used. `unread` is the bytes since its last whole message. */
type Usage = { table?: string; filters: Set<string>; messages: number; bytes: number; unread: number };

/** Runs an MQTT broker on the server's WebSocket upgrades, and resolves to a function that stops it. */
export async function startRelay(server: Server, limits = RELAY_LIMITS): Promise<() => void> {
  const usages = new WeakMap<Client, Usage>();
  const retained = new Retained(limits, (topic) =>
    broker.publish({ cmd: 'publish', topic, payload: '', qos: 0, retain: true, dup: false }, () => {}),
  );

  /** A connection serves the first table that it names, and no other. */
  function tableOf(usage: Usage, topic: string): string | undefined {
    const table = parseTopic(topic)?.table;
    usage.table ??= table;
    return table === usage.table ? table : undefined;
  }

  function mayPublish(usage: Usage, packet: PublishPacket): boolean {
    const table = packet.topic.includes('+') ? undefined : tableOf(usage, packet.topic);
    const bytes = packet.payload.length;
    usage.unread = 0;
    if (!table || packet.qos > 1 || bytes > limits.messageBytes) return false;
    if (++usage.messages > limits.messagesPerWindow) return false;
    // Past the table's share, a message still reaches whoever is listening.
    packet.retain &&= retained.admit(table, packet.topic, bytes);
    return true;
  }

  const broker = await Aedes.createBroker({
    keepaliveLimit: LONGEST_KEEPALIVE_SECONDS,
    // A session kept for an absent client would queue messages without limit.
    preConnect: (_, packet, done) =>
      packet.clean ? done(null, true) : done(new Error('Only clean sessions are served.'), false),
    authorizePublish(client, packet, done) {
      const usage = client && usages.get(client);
      done(usage && mayPublish(usage, packet) ? null : new Error('The relay does not carry this.'));
    },
    authorizeSubscribe(client, subscription, done) {
      const usage = usages.get(client);
      if (!usage || !tableOf(usage, subscription.topic)) return done(null, null);
      const isAllowed =
        ++usage.messages <= limits.messagesPerWindow &&
        usage.filters.add(subscription.topic).size <= limits.subscriptions;
      return isAllowed ? done(null, subscription) : done(new Error('Too many subscriptions.'));
    },
  });

  // Aedes sends the wills of any broker whose heartbeat is late. When a laptop wakes, that is this one, the only one.
  Object.assign(Reflect.get(broker, 'persistence'), { streamWill: () => Readable.from([]) });
  // With no listener, an error would end the command.
  (broker as EventEmitter).on('error', (error: Error) => console.error(`mindkeep: ${error.message}`));

  const mostPacketBytes = limits.messageBytes + HEADER_BYTES;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * mostPacketBytes });
  server.on('upgrade', (request, socket, head) => {
    if (sockets.clients.size >= limits.connections) return socket.destroy();
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const usage: Usage = { filters: new Set(), messages: 0, bytes: 0, unread: 0 };
      const client = broker.handle(createWebSocketStream(webSocket), request);
      usages.set(client, usage);
      // The broker would gather a packet of any size before it asked about it.
      webSocket.on('message', ({ length }: Buffer) => {
        usage.bytes += length;
        usage.unread += length;
        if (usage.bytes > limits.bytesPerWindow || usage.unread > 4 * mostPacketBytes) webSocket.terminate();
      });
      const window = setInterval(() => Object.assign(usage, { messages: 0, bytes: 0 }), RATE_WINDOW_MS);
      webSocket.on('close', () => clearInterval(window));
    });
  });

  return () => {
    for (const webSocket of sockets.clients) webSocket.terminate();
    broker.close();
  };
}
