import type { ReactElement } from 'react';
import { DeviceBadge } from '~/components/link/LinkBadge';
import { admitted } from '~/link/inbox';
import type { GmLink } from '~/schema/link';
import { unlink } from '~/store/link/ends';
import { removeDevice } from '~/store/link/gm';
import { useLinkList } from '~/store/link/hooks';
import { Dialog } from '~/ui/Dialog';
import { Grid, Notice, Overline, Stack } from '~/ui/Layout';
import { HandoverPrompts } from './HandoverPrompts';
import { InvitationCard } from './InvitationCard';
import { Knocks } from './Knocks';
import { LastCopies } from './LastCopies';
import styles from './Link.module.css';
import { PartingButton } from './PartingButton';
import { useStatus } from './status';
import { tabletName } from './tablet-name';

export function GmDialog({ link, onClose }: { link: GmLink; onClose: () => void }): ReactElement {
  const { trouble } = useStatus(link);
  const inbox = useLinkList('linkInbox');
  const devices = admitted(link);
  const footer = (
    <PartingButton label="End link" onPart={unlink}>
      Every character stays on its player’s tablet, and leaves this Table. What has reached a tablet stands,
      and waiting requests are dropped. You keep a last copy of each.
    </PartingButton>
  );
  return (
    <Dialog title="Link tablets" wide done footer={footer} onClose={onClose}>
      {trouble && <Notice>{trouble}</Notice>}
      <Knocks link={link} />
      <HandoverPrompts link={link} />
      <Grid min={300} className={styles.columns}>
        <InvitationCard link={link} />
        <Stack>
          <Overline>At the table</Overline>
          {devices.length === 0 && <p className="muted">Nobody has joined yet.</p>}
          <ul className={styles.devices}>
            {devices.map(({ key }) => {
              const name = tabletName(link, inbox, key);
              return (
                <li key={key}>
                  <p>
                    <b>{name}</b>
                    <small>
                      <DeviceBadge peer={key} />
                    </small>
                  </p>
                  <PartingButton label="Remove" of={name} onPart={() => removeDevice(key)}>
                    That tablet keeps its characters, and learns nothing more of this table. What has reached
                    it stands, and you keep a last copy of each character.
                  </PartingButton>
                </li>
              );
            })}
          </ul>
          {devices.length > 0 && (
            <p className="muted small">
              To give a player a character of yours, open it on the Table and tap <b>Hand over</b>.
            </p>
          )}
          <LastCopies />
        </Stack>
      </Grid>
    </Dialog>
  );
}
