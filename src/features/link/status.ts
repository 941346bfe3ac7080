import { admitted, received } from '~/link/inbox';
import { formatMismatch } from '~/link/invitation';
import { counted } from '~/rules/common/words';
import type { Link } from '~/schema/link';
import { useLinkList } from '~/store/link/hooks';
import { type PresenceState, usePresence } from '~/store/link/presence';

/** `words` are for the top bar. `trouble` explains anything that is wrong. */
export type Status = { words: string; isLive: boolean; trouble: string | null };

const PLAY_ON = 'Play on: everything is saved here, and catches up by itself.';

function troubleOf(link: Link, { relay, otherFormats: [other], tooLarge }: PresenceState): string | null {
  if (relay === 'refused') return 'The relay refused the user name or password.';
  if (relay === 'unreachable') return `Out of touch: the relay cannot be reached. ${PLAY_ON}`;
  if (other) return formatMismatch(other.format, link.role === 'gm' ? 'A player’s tablet' : 'The GM');
  return tooLarge.length > 0 ? 'A character is too large to send. Shorten its notes or descriptions.' : null;
}

export function useStatus(link: Link): Status {
  const presence = usePresence();
  const inbox = useLinkList('linkInbox');
  const trouble = troubleOf(link, presence);
  if (presence.relay !== 'open')
    return { words: presence.relay === 'connecting' ? 'Connecting' : 'Out of touch', isLive: false, trouble };
  if (link.role === 'gm') {
    const devices = admitted(link);
    const live = devices.filter(({ key }) => presence.live.includes(key)).length;
    const words =
      devices.length > 0
        ? `Linked · ${live} of ${counted(devices.length, 'tablet')}`
        : 'Linked · no tablets yet';
    return { words, isLive: live === devices.length, trouble };
  }
  if (received(inbox, link.gmKey, 'welcome')?.status !== 'admitted')
    return { words: 'Asking to join', isLive: false, trouble };
  const isLive = presence.live.length > 0;
  return { words: isLive ? 'Linked · live' : 'GM is away', isLive, trouble };
}
