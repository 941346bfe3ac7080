import { same } from '~/formats/same';
import type { Character } from '~/rules/character';
import type { Tables } from './db';
import { type History, readHistory } from './history';

/** What this tab believes to be stored. Its characters have been checked. */
export type Belief = { history: History; character: (id: string) => Character | undefined };

export class WrongGuess extends Error {}

/**
 * Lets a transaction write without first waiting for its reads. Each guess is read all the same, ahead of
 * the writes, and `confirm` aborts the transaction if one was wrong. With no belief, nothing is guessed.
 */
export class Guesses {
  readonly #checks: Promise<boolean>[] = [];

  constructor(
    private readonly tables: Tables,
    private readonly belief?: Belief,
  ) {}

  #guess<T>(believed: T, stored: Promise<unknown>): T {
    this.#checks.push(stored.then((row) => same(row, believed)));
    return believed;
  }

  history(): History | Promise<History> {
    const stored = readHistory(this.tables);
    return this.belief ? this.#guess(this.belief.history, stored) : stored;
  }

  /** Those of the characters that can be guessed. */
  characters(ids: string[]): Character[] {
    const believed = ids.flatMap((id) => this.belief?.character(id) ?? []);
    if (believed.length === 0) return [];
    return this.#guess(believed, this.tables.characters.bulkGet(believed.map(({ id }) => id)));
  }

  async confirm(): Promise<void> {
    if ((await Promise.all(this.#checks)).includes(false)) throw new WrongGuess();
  }
}
