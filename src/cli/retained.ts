type RetainedLimits = { topicsPerTable: number; bytesPerTable: number; retainedBytes: number };

type Table = { sizes: Map<string, number>; bytes: number };

/** Roughly what the broker spends on a retained message besides its payload. */
const OVERHEAD_BYTES = 500;

/** Counts what the relay retains. When it is full, the table that has been quiet the longest is forgotten. */
export class Retained {
  /** The quietest first. */
  readonly #tables = new Map<string, Table>();
  #bytes = 0;

  constructor(
    private readonly limits: RetainedLimits,
    private readonly forget: (topic: string) => void,
  ) {}

  /** Whether the message may be retained. An empty one clears its topic. */
  admit(name: string, topic: string, payloadBytes: number): boolean {
    const table = this.#tables.get(name) ?? { sizes: new Map<string, number>(), bytes: 0 };
    const size = payloadBytes && payloadBytes + OVERHEAD_BYTES;
    const growth = size - (table.sizes.get(topic) ?? 0);
    const tooMany = size > 0 && !table.sizes.has(topic) && table.sizes.size >= this.limits.topicsPerTable;
    if (tooMany || table.bytes + growth > this.limits.bytesPerTable) return false;

    if (size > 0) table.sizes.set(topic, size);
    else table.sizes.delete(topic);
    table.bytes += growth;
    this.#bytes += growth;
    this.#tables.delete(name);
    this.#makeRoom();
    if (table.sizes.size > 0) this.#tables.set(name, table);
    return true;
  }

  #makeRoom(): void {
    for (const [name, table] of this.#tables) {
      if (this.#bytes <= this.limits.retainedBytes) return;
      for (const topic of table.sizes.keys()) this.forget(topic);
      this.#bytes -= table.bytes;
      this.#tables.delete(name);
    }
  }
}
