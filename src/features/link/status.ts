import { admitted, received } from '~/link/inbox';
import { formatMismatch } from '~/link/invitation';
import { counted } from '~/rules/common/words';
import type { Link } from '~/schema/link';
import { useLinkList } from '~/store/link/hooks';
import { type PresenceState, usePresence } from '~/store/link/presence';

/** `words` are for the top bar. `trouble` explains what is wrong, and `isStuck` says that waiting will not mend it. */
type Status = { words: string; isLive: boolean; trouble: string | null; isStuck: boolean };

const UNREACHABLE =
  'The relay cannot be reached. Play on: everything is saved here, and catches up when it is back.';

function faultOf(link: Link, { relay, otherFormats: [other], tooLarge }: PresenceState): string | null {
  if (relay === 'refused') return 'The relay refused the user name or password.';
  if (other) return formatMismatch(other.format, link.role === 'gm' ? 'A player’s tablet' : 'The GM');
  return tooLarge.length > 0 ? 'A character is too large to send. Shorten its notes or descriptions.' : null;
}

export function useStatus(link: Link): Status {
  const presence = usePresence();
  const inbox = useLinkList('linkInbox');
  const fault = faultOf(link, presence);
  const troubles = {
    trouble: fault ?? (presence.relay === 'unreachable' ? UNREACHABLE : null),
    isStuck: !!fault,
  };
  if (presence.relay !== 'open')
    return {
      words: presence.relay === 'connecting' ? 'Connecting' : 'Out of touch',
      isLive: false,
      ...troubles,
    };
  if (link.role === 'gm') {
    const devices = admitted(link);
    const live = devices.filter(({ key }) => presence.live.includes(key)).length;
    const words =
      devices.length > 0
        ? `Linked · ${live} of ${counted(devices.length, 'tablet')}`
        : 'Linked · no tablets yet';
    return { words, isLive: live === devices.length, ...troubles };
  }
  if (presence.isDeserted) return { words: 'Link may have ended', isLive: false, ...troubles };
  if (received(inbox, link.gmKey, 'welcome')?.status !== 'admitted')
    return { words: 'Asking to join', isLive: false, ...troubles };
  const isLive = presence.live.length > 0;
  return { words: isLive ? 'Linked · live' : 'GM is away', isLive, ...troubles };
}
