import { useNavigate } from '@tanstack/react-router';
import { xor } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { findCards } from '~/components/identity/find-cards';
import { nameOf } from '~/rules/character';
import { MOST_INVITED } from '~/rules/gurps/gestalt/notes';
import { isLinked } from '~/schema/link';
import { type Invitee, invite } from '~/store/gestalt/gestalts';
import { GMS_PSI } from '~/store/gestalt/read-gestalts';
import { useList } from '~/store/hooks';
import { useLink } from '~/store/link/hooks';
import { type Companion, useParty } from '~/store/link/party';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Select } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import styles from './Gestalt.module.css';

type Psi = Invitee & Partial<Pick<Companion, 'portrait' | 'live'>>;

type Props = { psis: Psi[]; hosts: [Psi, ...Psi[]]; onClose: () => void };

function InviteDialog({ psis, hosts, onClose }: Props): ReactElement {
  const [hostId, setHostId] = useState(hosts[0].id);
  // The players' psis start out invited, and the GM's do not.
  const [toggled, setToggled] = useState<readonly string[]>([]);
  const navigate = useNavigate();
  const host = hosts.find(({ id }) => id === hostId) ?? hosts[0];
  const others = psis.filter(({ id }) => id !== host.id);
  const invited = others.filter(({ id }) => isLinked(id) !== toggled.includes(id)).slice(0, MOST_INVITED - 1);
  const send = async (): Promise<void> => {
    const id = await invite(host, invited);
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
        Those who accept, and the GM, see each other’s powers, ability levels and linking rolls.
      </p>
      <Grid min={190} className={styles.candidates}>
        {others.map((one) => (
          <Chip key={one.id} on={invited.includes(one)} onClick={() => setToggled(xor(toggled, [one.id]))}>
            <Avatar name={one.name} portrait={one.portrait} size={28} />
            <span className={styles.candidate}>{one.name}</span>
            {one.live === false && <small className="muted"> out of touch</small>}
          </Chip>
        ))}
      </Grid>
    </Dialog>
  );
}

/** Shows only at a linked table that has a GURPS character on this device, and someone to invite. */
export function InviteButton(): ReactElement | false {
  const players = useParty().filter(({ system }) => system === 'gurps');
  const [isGm, cards] = [useLink()?.role === 'gm', useList('cards')];
  const gms: Psi[] = isGm
    ? findCards(
        cards.filter(({ system, binnedAt }) => system === 'gurps' && binnedAt === null),
        '',
        'name',
      ).map((card) => ({ id: card.id, localId: card.id, name: nameOf(card) }))
    : [{ ...GMS_PSI, localId: null }];
  const psis = [...players, ...gms];
  const [host, ...more] = psis.filter(({ localId }) => localId);
  return (
    !!host &&
    players.length > 0 && (
      <DialogButton dialog={(close) => <InviteDialog psis={psis} hosts={[host, ...more]} onClose={close} />}>
        Invite the table
      </DialogButton>
    )
  );
}
