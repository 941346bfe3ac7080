import { useNavigate } from '@tanstack/react-router';
import { xor } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { useSharedGestalts } from '~/components/gurps/useSharedGestalts';
import { Avatar } from '~/components/identity/Avatar';
import { hasAcceptedAny } from '~/rules/gurps/gestalt/across-tablets';
import { MOST_INVITED } from '~/rules/gurps/gestalt/notes';
import { invite } from '~/store/gestalt/shared-gestalts';
import { type Companion, useParty } from '~/store/link/party';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Select } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import styles from './Gestalt.module.css';

type Host = Companion & { localId: string };

function InviteDialog({
  psis,
  hosts,
  onClose,
}: {
  psis: Companion[];
  hosts: [Host, ...Host[]];
  onClose: () => void;
}): ReactElement {
  const [hostId, setHostId] = useState(hosts[0].id);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const gestalts = useSharedGestalts() ?? [];
  const navigate = useNavigate();
  const host = hosts.find(({ id }) => id === hostId) ?? hosts[0];
  const others = psis.filter(({ id }) => id !== host.id);
  const invited = others
    .filter(({ id }) => !leftOut.includes(id))
    .slice(0, MOST_INVITED - 1)
    .map(({ id }) => id);
  const send = async (): Promise<void> => {
    const id = await invite({ ...host, isInAnother: hasAcceptedAny(gestalts, host.id) }, invited);
    if (id) await navigate({ to: '/gestalt', search: { id } });
  };
  return (
    <Dialog
      title="Invite the table"
      onClose={onClose}
      action={{ label: 'Send the invitation', disabled: invited.length === 0, onClick: send }}
    >
      {hosts.length > 1 && (
        <Select
          label="Who invites"
          value={host.id}
          options={hosts.map(({ id, name }) => [id, name] as const)}
          onChange={setHostId}
        />
      )}
      <p className="muted">
        {host.name} invites these psis, up to {MOST_INVITED - 1}. Each accepts and rolls on their own tablet.
        The members and the GM see each other’s powers, ability levels and linking rolls.
      </p>
      <Grid min={190} className={styles.candidates}>
        {others.map(({ id, name, portrait, live }) => (
          <Chip key={id} on={invited.includes(id)} onClick={() => setLeftOut(xor(leftOut, [id]))}>
            <Avatar name={name} portrait={portrait} size={28} />
            <span className={styles.candidate}>{name}</span>
            {!live && <small className="muted"> out of touch</small>}
          </Chip>
        ))}
      </Grid>
    </Dialog>
  );
}

/** Shows only at a linked table that has a GURPS character on this device and another elsewhere. */
export function InviteButton(): ReactElement | false {
  const psis = useParty().filter(({ system }) => system === 'gurps');
  const [host, ...more] = psis.filter((one): one is Host => one.localId !== null);
  return (
    !!host &&
    psis.length > 1 && (
      <DialogButton dialog={(close) => <InviteDialog psis={psis} hosts={[host, ...more]} onClose={close} />}>
        Invite the table
      </DialogButton>
    )
  );
}
