import * as v from 'valibot';
import { refuse } from '~/rules/common/refusal';
import { Relay } from '~/schema/link';

/** Whether the address means "this computer", and so another one on every device. */
export const isLoopback = (address: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** The relay of the `mindkeep` command that serves this page. */
export const ownRelay = (page: string): string => new URL('relay', page).href.replace(/^http/, 'ws');

/** A GM at the computer that runs the command knows it as 127.0.0.1. Other devices know it by their page's address. */
export function dialled(relay: Relay, page: string): Relay {
  const isOwn = isLoopback(relay.url) && !isLoopback(page) && new URL(relay.url).port === new URL(page).port;
  return isOwn ? { ...relay, url: ownRelay(page) } : relay;
}

/** Refuses an address that is not a relay's, or that the browser would not let this page reach. */
export function checkReachable(relay: Relay, page: string): void {
  if (!v.is(Relay, relay) || relay.url.includes('#'))
    refuse('Give a relay’s address. It starts with wss:// or ws://, as in wss://example.org/mqtt.');
  if (page.startsWith('https:') && relay.url.startsWith('ws:') && !isLoopback(relay.url))
    refuse(
      'This page came over HTTPS, so the browser will not let it reach a ws:// relay on another machine. ' +
        'Use a wss:// relay, or open Mindkeep from the computer that runs the relay.',
    );
}
