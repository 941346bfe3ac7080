import { Radio, Send } from 'lucide-react';
import { type ReactElement, useEffect, useReducer, useState } from 'react';
import { deviceOf } from '~/link/inbox';
import type { Waiting } from '~/link/waiting';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { slotOf } from '~/schema/link';
import { useLink, useWaitingRequests } from '~/store/link/hooks';
import { usePresence } from '~/store/link/presence';
import { useStore } from '~/store/store';
import styles from './Link.module.css';

/** A request that is done within this time is never drawn as waiting, so that tiles do not flicker. */
const USUAL_TRIP_MS = 500;

function ageOf(seconds: number): string {
  if (seconds < MINUTE) return '';
  if (seconds < HOUR) return `${Math.floor(seconds / MINUTE)} min`;
  return seconds < DAY
    ? counted(Math.floor(seconds / HOUR), 'hour')
    : counted(Math.floor(seconds / DAY), 'day');
}

function Away({ peer }: { peer: string }): ReactElement {
  const lastLive = usePresence((state) => state.lastLive[peer] ?? 0);
  const lastHeard = useStore((state) =>
    Math.max(0, ...(state.lists.linkInbox ?? []).map((row) => (row.peer === peer ? row.at : 0))),
  );
  const stored = useLink()?.heard?.[peer] ?? 0;
  const [, redraw] = useReducer((n: number) => n + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 30_000);
    return () => clearInterval(timer);
  }, []);
  const since = Math.max(lastLive, lastHeard, stored);
  return <span className={styles.away}>Away {since > 0 && ageOf((Date.now() - since) / 1000)}</span>;
}

/** "Live", or how long another device has been out of touch. */
export function DeviceBadge({ peer }: { peer: string }): ReactElement {
  const isLive = usePresence((state) => state.live.includes(peer));
  return isLive ? (
    <span className={styles.live}>
      <Radio size={14} /> Live
    </span>
  ) : (
    <Away peer={peer} />
  );
}

/** The same for a linked character, on the GM's device. */
export function LinkBadge({ id }: { id: string }): ReactElement | null {
  const link = useLink();
  const device = link?.role === 'gm' && deviceOf(link, id);
  const parts = [`sheet-${slotOf(id)}`, `play-${slotOf(id)}`];
  const tooLarge = usePresence((state) => state.tooLarge);
  if (device && tooLarge.some(({ peer, name }) => peer === device.key && parts.includes(name)))
    return <span className={styles.away}>Too large to send</span>;
  return device ? <DeviceBadge peer={device.key} /> : null;
}

export const waitingTitle = ({ title, command }: Waiting): string => (command ? title : `Undo of ${title}`);

/** What a linked character's own device has yet to do. */
export function WaitingChip({ id }: { id: string }): ReactElement | null {
  const [first, ...rest] = useWaitingRequests(id);
  const [overdueId, setOverdueId] = useState<string>();
  const firstId = first?.requestId;
  useEffect(() => {
    const timer = firstId && setTimeout(() => setOverdueId(firstId), USUAL_TRIP_MS);
    return () => clearTimeout(timer);
  }, [firstId]);
  if (!first || overdueId !== first.requestId) return null;
  return (
    <span className={styles.waiting}>
      <Send size={13} /> {rest.length > 0 ? `${rest.length + 1} requests` : waitingTitle(first)} waiting
    </span>
  );
}
