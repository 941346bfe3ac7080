import { type ReactElement, useEffect } from 'react';
import { chooseTabletFor, type HandingOver } from '~/components/link/HandOverButton';
import { DeviceBadge } from '~/components/link/LinkBadge';
import { admitted } from '~/link/inbox';
import { nameOf } from '~/rules/character';
import { listed } from '~/rules/common/words';
import type { GmLink } from '~/schema/link';
import { handOver, openHandovers } from '~/store/link/handing-over';
import { useLinkList } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import styles from './HandOver.module.css';
import { tabletName } from './tablet-name';

const close = (): void => chooseTabletFor(null);

export function HandOverDialog({ link, what }: { link: GmLink; what: HandingOver }): ReactElement {
  const inbox = useLinkList('linkInbox');
  const devices = admitted(link);
  useEffect(() => {
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
  async function choose(key: string): Promise<void> {
    if (!(await handOver(what, key))) return;
    close();
    what.onDone?.();
  }
  return (
    <Dialog title={`Hand ${nameOf(what)} to`} onClose={close}>
      {devices.length === 0 && <p>No tablet has joined yet. Link tablets shows the invitation.</p>}
      <ul className={styles.tablets}>
        {devices.map((device) => {
          const offered = listed(openHandovers(device).map(({ name }) => name));
          return (
            <li key={device.key}>
              <Button onClick={() => choose(device.key)}>
                <b>{tabletName(link, inbox, device.key)} </b>
                <small>
                  {offered && `Offered ${offered} · `}
                  <DeviceBadge peer={device.key} />
                </small>
              </Button>
            </li>
          );
        })}
      </ul>
      <p className="muted small">
        The player sees a preview first. Once they confirm it, the character is theirs, and linked. Your
        journal and private notes for it stay on this device, in the bin.
      </p>
    </Dialog>
  );
}
