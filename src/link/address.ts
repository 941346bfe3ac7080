import * as v from 'valibot';
import { refuse } from '~/rules/common/refusal';
import { Relay } from '~/schema/link';

export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);

/** The relay of the `mindkeep` command that serves this page. */
export const ownRelay = (page: string): string => new URL('relay', page).href.replace(/^http/, 'ws');

/** The relay as this page should dial it. Refuses one that the browser would not let it reach. */
export function reachable(relay: Relay, page: string): Relay {
  if (!v.is(Relay, relay))
    refuse('A relay’s address starts with wss:// or ws://, as in wss://example.org/mqtt.');
  const [there, here] = [new URL(relay.url), new URL(page)];
  // A GM at the computer that runs the command knows it as 127.0.0.1. Other devices know it by the page's address.
  if (isLoopback(relay.url) && !isLoopback(page) && there.port === here.port)
    return { ...relay, url: ownRelay(page) };
  if (here.protocol === 'https:' && there.protocol === 'ws:' && !isLoopback(relay.url))
    refuse(
      'This page came over HTTPS, so the browser will not let it reach a ws:// relay on another machine. ' +
        'Use a wss:// relay, or open Mindkeep from the computer that runs the relay.',
    );
  return relay;
}
