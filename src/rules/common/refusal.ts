/** The rules say no. The message is for the player, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** For previews: what a rule would give, or null if it would refuse. */
export function unlessRefused<T>(rule: () => T): T | null {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
