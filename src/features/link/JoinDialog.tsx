import { xor } from 'es-toolkit';
import { ScanLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { findCards } from '~/components/identity/find-cards';
import { checkReachable, dialled } from '~/link/address';
import { readInvitation } from '~/link/invitation';
import { isSafariTab } from '~/platform/device';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { Refusal } from '~/rules/common/refusal';
import type { Relay } from '~/schema/link';
import { useList } from '~/store/hooks';
import { joinLink } from '~/store/link/player';
import { showAlert, useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { SearchField, Switch, TextField } from '~/ui/Field';
import { Grid, Notice, Overline, Stack } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { InstallToJoin } from './InstallToJoin';
import { InvitationText } from './InvitationCard';
import styles from './Link.module.css';
import { Scanner } from './Scanner';
import { WhatIsShared } from './WhatIsShared';

const MOST_LISTED = 30;

function InvitationInput({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): ReactElement {
  const [scanning, setScanning] = useState(false);
  // Browsers give the camera only to pages that came over HTTPS.
  const hasCamera = 'mediaDevices' in navigator;
  return (
    <>
      {hasCamera ? (
        <Button onClick={() => setScanning(!scanning)}>
          <ScanLine size={18} /> {scanning ? 'Stop scanning' : 'Scan the GM’s code'}
        </Button>
      ) : (
        <p>Point this device’s camera app at the GM’s code, and open the address that it finds.</p>
      )}
      {scanning && (
        <Scanner
          onRead={(code) => {
            onChange(code);
            setScanning(false);
          }}
        />
      )}
      <TextField
        label="Invitation"
        placeholder="Or paste it here"
        rows={3}
        value={text}
        onChange={onChange}
      />
    </>
  );
}

/** The relay that an invitation leads this page to, or why it leads nowhere. */
function relayOf(text: string): Relay | Refusal {
  try {
    const relay = dialled(readInvitation(text).relay, location.href);
    checkReachable(relay, location.href);
    return relay;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** `opened` is an invitation that was opened as an address. */
type Props = { opened?: string; onClose: () => void };

export function JoinDialog({ opened, onClose }: Props): ReactElement {
  const [typed, setTyped, forgetTyped] = useKeptState<string | null>('link invitation', null, 'tab');
  const [picked, setPicked, forgetPicked] = useKeptState<string[]>('link characters', [], 'evening');
  const isAlerted = useStore((state) => state.alert !== null);
  const [query, setQuery] = useState('');
  const cards = findCards(
    useList('cards').filter(({ system }) => system),
    '',
    'role',
  );
  const found = new Set(findCards(cards, query, 'role').slice(0, MOST_LISTED));
  const chosen = cards.filter(({ id }) => picked.includes(id));
  const isOpened = opened !== undefined && !(relayOf(opened) instanceof Refusal);
  const text = isOpened ? opened : (typed ?? opened ?? '');
  const relay = relayOf(text);

  async function join(): Promise<void> {
    if (relay instanceof Refusal) return showAlert(relay.message);
    showAlert(null);
    const joined = await joinLink(
      readInvitation(text),
      chosen.map(({ id }) => id),
    );
    if (!joined) return;
    forgetTyped();
    forgetPicked();
    onClose();
  }

  return (
    <Dialog title="Join a table" wide onClose={onClose} action={{ label: 'Join', onClick: join }}>
      <InstallToJoin />
      <Grid min={300} className={styles.columns}>
        <Stack>
          {isOpened ? (
            <p>You are invited to a table. Nothing is sent until you join, and the GM then admits you.</p>
          ) : (
            <InvitationInput text={text} onChange={setTyped} />
          )}
          {isOpened && isSafariTab() && <InvitationText text={text} />}
          {relay instanceof Refusal ? (
            text && !isAlerted && <Notice>{relay.message}</Notice>
          ) : (
            <p className="small muted">Messages will pass, sealed, through {new URL(relay.url).host}.</p>
          )}
          <Overline>Who is playing?</Overline>
          <p className="muted">
            {cards.length === 0
              ? 'You need no character to join. The GM can hand you one.'
              : 'Choose the characters that you bring. With none, the GM can hand you one.'}
          </p>
          {cards.length > MOST_LISTED && (
            <SearchField label="Search characters" placeholder="Search" value={query} onChange={setQuery} />
          )}
          <div>
            {cards
              .filter((card) => found.has(card) || chosen.includes(card))
              .map((card) => (
                <Switch
                  key={card.id}
                  label={nameOf(card)}
                  hint={card.system ? SYSTEM_NAMES[card.system] : undefined}
                  on={picked.includes(card.id)}
                  onChange={() => setPicked((old) => xor(old, [card.id]))}
                />
              ))}
          </div>
        </Stack>
        <WhatIsShared />
      </Grid>
    </Dialog>
  );
}
