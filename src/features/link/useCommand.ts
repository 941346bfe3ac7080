import { useEffect, useState } from 'react';
import { ADDRESSES_HEADER } from '~/link/topics';

const PATIENCE_MS = 2_000;

/** `addresses` are those at which other devices can open it. */
type Command = { addresses: string[] };

async function askHost(): Promise<Command | null> {
  const { status, headers } = await fetch('relay', {
    method: 'HEAD',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return status === 204
    ? { addresses: headers.get(ADDRESSES_HEADER)?.split(' ').filter(Boolean) ?? [] }
    : null;
}

/**
 * The `mindkeep` command that serves this page: null on any other host, and undefined until the host has said.
 * It is asked again whenever `occasion` changes.
 */
export function useCommand(occasion?: unknown): Command | null | undefined {
  const [command, setCommand] = useState<Command | null>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `occasion` is only there to ask again.
  useEffect(() => {
    askHost().then(setCommand, () => setCommand((known) => known ?? null));
  }, [occasion]);
  return command;
}
