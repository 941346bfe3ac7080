import { type ReactElement, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import { checkReachable, ownRelay } from '~/link/address';
import { startLink } from '~/store/link/gm';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Notice } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { unlessAlerted } from './alerts';
import { LastCopies } from './LastCopies';
import { useCommand } from './useCommand';

const PUBLIC_BROKER = { name: 'EMQX’s public broker', url: 'wss://broker.emqx.io:8084/mqtt' };

type Props = { groupId: string | null; onClose: () => void };

export function StartDialog({ groupId, onClose }: Props): ReactElement | null {
  const command = useCommand();
  const [typedUrl, setUrl] = useKeptState<string | null>('link relay', null, 'tab');
  const [name, setName] = useKeptState('link name', '');
  const [user, setUser] = useKeptState('link user', '', 'tab');
  const [password, setPassword] = useState('');
  if (command === undefined) return null;
  const own = command ? ownRelay(location.href) : '';
  const url = typedUrl ?? own;

  function start(): Promise<unknown> | undefined {
    const relay = { url: url.trim(), user: user.trim(), password };
    return unlessAlerted(() => {
      checkReachable(relay, location.href);
      return startLink(relay, name.trim(), groupId);
    });
  }

  return (
    <Dialog title="Link tablets" onClose={onClose} action={{ label: 'Start link', onClick: start }}>
      <p>
        Your players’ real characters appear on this Table, and your time, damage and effects reach their
        tablets. Nobody needs an account.
      </p>
      <TextField label="Relay" placeholder="wss://…" value={url} onChange={setUrl} />
      <p className="small muted">
        {own && url === own
          ? 'This is the computer that Mindkeep came from. It passes on sealed messages, and cannot read them.'
          : 'A relay passes on sealed messages, and cannot read them. Give the address of any MQTT broker that takes WebSockets, or open Mindkeep from the mindkeep command, which has one.'}
      </p>
      <NameField
        label="Your name in players’ journals"
        placeholder="the GM"
        value={name}
        onChange={setName}
      />
      <Fold title="User name and password" hint={user || 'if the broker needs them'}>
        <NameField label="User name" value={user} onChange={setUser} />
        <NameField label="Password" type="password" value={password} onChange={setPassword} />
        <p className="small muted">They go into the invitation, so use ones that your players may know.</p>
      </Fold>
      <Fold title="No server of your own?">
        <Notice>
          A public broker is a stranger’s machine, which Mindkeep has not been tried against. It cannot read
          your messages, but it sees their sizes, times and network addresses, and may stop at any time.
        </Notice>
        <Button onClick={() => setUrl(PUBLIC_BROKER.url)}>Use {PUBLIC_BROKER.name}</Button>
      </Fold>
      <LastCopies />
    </Dialog>
  );
}
