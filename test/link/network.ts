import { parseTopic } from '~/link/topics';

const matches = (filter, topic) =>
  filter.split('/').every((part, i) => part === '+' || part === topic.split('/')[i]);

/** A relay in memory. With `chaos` above 0, it drops, repeats and reorders that share of what it delivers. */
export class Network {
  retained = new Map();
  /** Every message ever published. */
  traffic = [];
  clients = new Set();
  queue = [];
  chaos = 0;

  constructor(private random = seededRandom(1)) {}

  transport = (options) => {
    const client = { ...options };
    const leave = (withWill) => {
      if (this.clients.delete(client) && withWill)
        this.publish(client.will.topic, new TextEncoder().encode(client.will.payload));
    };
    this.clients.add(client);
    queueMicrotask(() => {
      client.onOpen();
      for (const [topic, payload] of this.retained) this.#offer(client, topic, payload);
    });
    return {
      publish: (topic, ...messages) => {
        if (this.clients.has(client)) for (const message of messages) this.publish(topic, message);
      },
      finish: async () => leave(false),
      drop: () => leave(true),
    };
  };

  publish(topic, payload) {
    if (payload.length > 0) {
      this.retained.set(topic, payload);
      this.traffic.push({ ...parseTopic(topic), topic, payload });
    } else this.retained.delete(topic);
    for (const client of this.clients) this.#offer(client, topic, payload);
  }

  #offer(client, topic, payload) {
    if (client.subscriptions.some((filter) => matches(filter, topic)))
      this.queue.push({ client, topic, payload });
  }

  /** Delivers what is queued. Under chaos, some of it stays queued, to come late or again. */
  deliver() {
    const isUnlucky = () => this.random() < this.chaos;
    for (const message of this.queue.splice(0)) {
      if (!this.clients.has(message.client) || isUnlucky()) continue;
      const isLate = isUnlucky();
      if (isLate || isUnlucky()) this.queue.splice(this.random() * this.queue.length, 0, message);
      if (!isLate) message.client.onMessage(message.topic, message.payload);
    }
  }

  /** Drops every connection, and forgets everything. */
  restart() {
    const clients = [...this.clients];
    this.clients.clear();
    this.retained.clear();
    this.queue = [];
    for (const client of clients) client.onClose('unreachable');
  }
}

/** The same numbers from 0 up to 1, for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
