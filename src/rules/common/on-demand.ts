/** Code that is fetched when it is first wanted. `current` is undefined until then. */
export type OnDemand<T> = { current: T | undefined; load(): Promise<T> };

export function onDemand<T>(fetch: () => Promise<T>): OnDemand<T> {
  const code: OnDemand<T> = {
    current: undefined,
    async load() {
      code.current ??= await fetch();
      return code.current;
    },
  };
  return code;
}

/** A transaction cannot wait for a fetch. It ends with this, and is run again once the code has come. */
export class NotLoaded extends Error {
  constructor(readonly code: OnDemand<unknown>) {
    super('Part of Mindkeep has not loaded yet.');
  }
}

export function loaded<T>(code: OnDemand<T>): T {
  if (code.current === undefined) throw new NotLoaded(code);
  return code.current;
}
