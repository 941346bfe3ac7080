import { admitted, received } from '~/link/inbox';
import { formatMismatch } from '~/link/invitation';
import { MOST_DOCUMENT_BYTES } from '~/link/topics';
import { counted } from '~/rules/common/words';
import { type Link, linkedId, type Received } from '~/schema/link';
import { useLinkList } from '~/store/link/hooks';
import { type PresenceState, usePresence } from '~/store/link/presence';
import { useStore } from '~/store/store';
import { tabletName } from './tablet-name';

/** `words` are for the top bar. `trouble` explains what is wrong, and `isStuck` says that waiting will not mend it. */
type Status = { words: string; isLive: boolean; trouble: string | null; isStuck: boolean };

const UNREACHABLE =
  'The relay cannot be reached. Play on: everything is saved here, and catches up when it is back.';

const RELAY_FAULTS: Partial<Record<PresenceState['relay'], string>> = {
  refused: 'The relay refused the user name or password.',
  denied: 'The relay will not pass messages to this device. Its owner must allow the topics under mindkeep/.',
};

/** Whose document it is, as far as this device can tell. */
function ownerOf(link: Link, { peer, name }: PresenceState['tooLarge'][number]): string {
  const slot = Number(name.split('-')[1]);
  const id = link.role === 'gm' ? linkedId(peer, slot) : link.characterIds[slot];
  const { cards = [], linkedCharacters = [] } = useStore.getState().lists;
  return [...cards, ...linkedCharacters].find((one) => one.id === id)?.name || 'A character';
}

/** What waiting will not mend: a few words for the top bar, and the explanation. */
function faultOf(
  link: Link,
  { relay, otherFormats: [other], tooLarge: [large] }: PresenceState,
  inbox: readonly Received[],
): [words: string, trouble: string] | null {
  if (RELAY_FAULTS[relay]) return ['Out of touch', RELAY_FAULTS[relay]];
  if (other) {
    const who = link.role === 'gm' ? `A player (${tabletName(link, inbox, other.peer)})` : 'The GM';
    return ['Update needed', formatMismatch(other.format, who)];
  }
  if (!large) return null;
  return [
    'Too large to send',
    `${ownerOf(link, large)} is too large to send, at over ${MOST_DOCUMENT_BYTES / 1e6} MB. Its notes or descriptions must be shortened.`,
  ];
}

export function useStatus(link: Link): Status {
  const presence = usePresence();
  const inbox = useLinkList('linkInbox');
  const fault = faultOf(link, presence, inbox);
  if (fault) return { words: fault[0], isLive: false, trouble: fault[1], isStuck: true };
  const troubles = { trouble: presence.relay === 'unreachable' ? UNREACHABLE : null, isStuck: false };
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
