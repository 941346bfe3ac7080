import { received } from '~/link/inbox';
import { checkDigits } from '~/link/keys';
import { listed } from '~/rules/common/words';
import type { GmLink, Received } from '~/schema/link';

/** A tablet is known by its characters or, while it has none, by the four digits that it shows. */
export const tabletName = (link: GmLink, inbox: readonly Received[], key: string): string =>
  listed(received(inbox, key, 'hello') ?? []) || `Tablet ${checkDigits(link, key)}`;
