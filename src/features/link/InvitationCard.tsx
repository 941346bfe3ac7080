import { Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { dialled, isLoopback } from '~/link/address';
import { writeInvitation } from '~/link/invitation';
import type { GmLink, Relay } from '~/schema/link';
import { usePresence } from '~/store/link/presence';
import { Button } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import fieldStyles from '~/ui/Field.module.css';
import { Notice, Row, Stack } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { QrCode } from './QrCode';
import { useCommand } from './useCommand';

export function InvitationText({ text }: { text: string }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    box.current?.select();
    // The newer clipboard API is missing over plain HTTP, which is how most tables reach their relay.
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <Row unbroken>
      <input ref={box} className={fieldStyles.input} aria-label="Invitation" readOnly value={text} />
      <Button onClick={copy}>
        <Copy size={18} /> {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </Row>
  );
}

function Reach({ app, relay }: { app: string; relay: Relay }): ReactElement {
  if (isLoopback(app))
    return (
      <Notice>
        <b>This invitation works only on this computer.</b> For other devices, join a network, and start
        Mindkeep again with <code>mindkeep --host 0.0.0.0</code>, or in a checkout with{' '}
        <code>npm start -- --host 0.0.0.0</code>. The link is kept.
      </Notice>
    );
  if (isLoopback(relay.url))
    return (
      <Notice>
        <b>This invitation works only on this computer,</b> since its relay is at {new URL(relay.url).host}.
        For other devices, end the link, and start one with an address that they can reach.
      </Notice>
    );
  return (
    <p>
      Each player points their camera at this code, or opens the address, and taps <b>Join</b>. Nobody gets in
      until you admit them.
    </p>
  );
}

/** The invitation as a code and as text, at an address that other devices can reach if there is one. */
export function InvitationCard({ link }: { link: GmLink }): ReactElement | null {
  // A relay that comes back may have been started with other options.
  const command = useCommand(usePresence(({ relay }) => relay === 'open'));
  const [chosen, choose] = useKeptState('link network', '');
  const here = location.origin + location.pathname;
  if (isLoopback(here) && command === undefined) return null;
  const addresses = isLoopback(here) ? (command?.addresses ?? []) : [];
  const app = addresses.includes(chosen) ? chosen : (addresses[0] ?? here);
  const relay = dialled(link.relay, app);
  const text = writeInvitation({ relay, secret: link.secret, gmKey: link.publicKey }, app);
  return (
    <Stack>
      <Reach app={app} relay={relay} />
      <QrCode text={text} />
      <InvitationText text={text} />
      {relay.user && relay.password && (
        <p className="small muted">
          The broker’s user name and password are in this invitation. Whoever sees it can read them.
        </p>
      )}
      {addresses.length > 1 && (
        <Choice
          label="If the code does not open, try this computer’s other address"
          value={app}
          options={addresses.map((address) => [address, new URL(address).hostname] as const)}
          onChange={choose}
        />
      )}
    </Stack>
  );
}
