import { Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { DeviceBadge } from '~/components/link/LinkBadge';
import { isLoopback } from '~/link/address';
import { admitted, received } from '~/link/inbox';
import { writeInvitation } from '~/link/invitation';
import type { GmLink } from '~/schema/link';
import { removeDevice } from '~/store/link/gm';
import { useLinkList } from '~/store/link/hooks';
import { unlink } from '~/store/link/session';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import fieldStyles from '~/ui/Field.module.css';
import { Grid, Notice, Overline, Row, Stack } from '~/ui/Layout';
import { deviceName, Knocks } from './Knocks';
import styles from './Link.module.css';
import { PartingButton } from './PartingButton';
import { QrCode } from './QrCode';
import { useStatus } from './status';

function Invitation({ text }: { text: string }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    box.current?.select();
    // The newer clipboard API is missing over plain HTTP, which is how most tables reach their relay.
    setCopied(document.execCommand('copy'));
  }
  return (
    <Row unbroken>
      <input ref={box} className={fieldStyles.input} aria-label="Invitation" readOnly value={text} />
      <Button onClick={copy}>
        <Copy size={18} /> {copied ? 'Copied' : 'Copy'}
      </Button>
    </Row>
  );
}

export function GmDialog({ link, onClose }: { link: GmLink; onClose: () => void }): ReactElement {
  const { trouble } = useStatus(link);
  const inbox = useLinkList('linkInbox');
  const invitation = writeInvitation({ relay: link.relay, secret: link.secret, gmKey: link.publicKey });
  const devices = admitted(link);
  const footer = (
    <PartingButton label="End link" onPart={unlink}>
      Every character stays on its player’s tablet, and leaves this Table. Waiting requests are dropped.
    </PartingButton>
  );
  return (
    <Dialog title="Link tablets" wide done footer={footer} onClose={onClose}>
      {trouble && <Notice>{trouble}</Notice>}
      <Knocks link={link} />
      <Grid min={300} className={styles.columns}>
        <Stack>
          <QrCode text={invitation} />
          <Invitation text={invitation} />
        </Stack>
        <Stack>
          <p>
            Each player opens <b>Table</b> in Mindkeep, taps <b>Join a table</b>, and scans this code or
            pastes its text. Nobody gets in until you admit them.
          </p>
          {isLoopback(link.relay.url) && (
            <p className="small muted">
              For other devices to reach this computer, start <code>mindkeep --host 0.0.0.0</code>, and have
              them open the address that it prints.
            </p>
          )}
          <Overline>At the table</Overline>
          {devices.length === 0 && <p className="muted">Nobody has joined yet.</p>}
          <ul className={styles.devices}>
            {devices.map(({ key }) => {
              const name = deviceName(received(inbox, key, 'hello'));
              return (
                <li key={key}>
                  <p>
                    <b>{name}</b>
                    <small>
                      <DeviceBadge peer={key} />
                    </small>
                  </p>
                  <PartingButton label="Remove" of={name} onPart={() => removeDevice(key)}>
                    That tablet keeps its characters, and learns nothing more of this table.
                  </PartingButton>
                </li>
              );
            })}
          </ul>
        </Stack>
      </Grid>
    </Dialog>
  );
}
