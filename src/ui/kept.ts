/**
 * - `draft`: typed work, which lasts until it is used or dropped, even if the app is closed.
 * - `evening`: a choice, an aim or a search, which outlives a closed app but is gone by the next game.
 * - `tab`: a secret, which ends with its tab.
 */
export type Lifetime = 'draft' | 'evening' | 'tab';

type Stored = { value: unknown; until?: number };

// A release that changes the shape of a draft changes this prefix too.
const PREFIX = 'mindkeep.kept.3.';
const EVENING_MS = 12 * 3_600_000;

/** Where storage is blocked or full, a value still survives Back. */
function unlessBlocked<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** Each tab stores under its own name, so two tabs never share or overwrite a draft. A reload keeps the name. */
const OWN = ((): string => {
  const name = unlessBlocked(() => sessionStorage.getItem(PREFIX)) ?? Math.random().toString(36).slice(2);
  unlessBlocked(() => sessionStorage.setItem(PREFIX, name));
  return `${PREFIX}${name} `;
})();

/** Parsed once, so that a value keeps its identity. */
const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

export function subscribeToKept(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(): void {
  for (const listener of listeners) listener();
}

/** Undefined once its time is up. */
function storedAt(storage: Storage, name: string): Stored | undefined {
  const stored: Stored | null | undefined = unlessBlocked(() => JSON.parse(storage.getItem(name) ?? 'null'));
  return stored && (stored.until ?? Number.POSITIVE_INFINITY) > Date.now() ? stored : undefined;
}

export function readKept(key: string): unknown {
  if (!values.has(key)) {
    const stored = unlessBlocked(
      () => storedAt(sessionStorage, OWN + key) ?? storedAt(localStorage, OWN + key),
    );
    values.set(key, stored?.value);
  }
  return values.get(key);
}

export function keep(key: string, value: unknown, lifetime: Lifetime): void {
  if (value === undefined && readKept(key) === undefined) return;
  values.set(key, value);
  const stored: Stored = { value, until: lifetime === 'evening' ? Date.now() + EVENING_MS : undefined };
  unlessBlocked(() => {
    // If the new value does not fit, an older one must not come back in its place.
    localStorage.removeItem(OWN + key);
    sessionStorage.removeItem(OWN + key);
    if (value === undefined) return;
    (lifetime === 'tab' ? sessionStorage : localStorage).setItem(OWN + key, JSON.stringify(stored));
  });
  notify();
}

const namesIn = (storage: Storage): string[] =>
  Object.keys(storage).filter((name) => name.startsWith(PREFIX) && name !== PREFIX);

const tabOf = (name: string): string => name.slice(0, name.indexOf(' ') + 1);

/** Forgets whatever any tab has stored under a key that `matches`. */
export function forgetKeptWhere(matches: (key: string) => boolean): void {
  for (const key of values.keys()) if (matches(key)) values.set(key, undefined);
  unlessBlocked(() => {
    for (const storage of [localStorage, sessionStorage])
      for (const name of namesIn(storage))
        if (matches(name.slice(tabOf(name).length))) storage.removeItem(name);
  });
  notify();
}

/** Where this tab has a value under the same key, the other waits for a later start. */
function takeOver(tab: string): void {
  for (const name of namesIn(localStorage).filter((name) => tabOf(name) === tab)) {
    const key = name.slice(tab.length);
    const stored = storedAt(localStorage, name);
    if (stored && readKept(key) !== undefined) continue;
    localStorage.removeItem(name);
    if (!stored) continue;
    values.set(key, stored.value);
    localStorage.setItem(OWN + key, JSON.stringify(stored));
  }
  notify();
}

/** Call once, at the start. An open tab holds a lock on its name, so a free lock means that the tab was closed. */
export async function takeOverFromClosedTabs(): Promise<void> {
  const { locks } = navigator;
  locks?.request(OWN, () => new Promise(() => {})).catch(() => {});
  const others = new Set(unlessBlocked(() => namesIn(localStorage).map(tabOf)));
  others.delete(OWN);
  await Promise.allSettled(
    [...others].map(async (tab) =>
      // Plain HTTP has no locks, and there every other tab counts as closed.
      locks ? locks.request(tab, { ifAvailable: true }, (lock) => lock && takeOver(tab)) : takeOver(tab),
    ),
  );
}
