import { xor } from 'es-toolkit';
import { ScanLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { findCards } from '~/components/identity/find-cards';
import { checkReachable, dialled } from '~/link/address';
import { readInvitation } from '~/link/invitation';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { unlessRefused } from '~/rules/common/refusal';
import { useList } from '~/store/hooks';
import { joinLink } from '~/store/link/player';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { SearchField, Switch, TextField } from '~/ui/Field';
import { Grid, Overline, Stack } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { unlessAlerted } from './alerts';
import styles from './Link.module.css';
import { Scanner } from './Scanner';
import { WhatIsShared } from './WhatIsShared';

const MOST_LISTED = 30;

export function JoinDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [text, setText, forgetText] = useKeptState('link invitation', '');
  const [picked, setPicked, forgetPicked] = useKeptState<string[]>('link characters', []);
  const [scanning, setScanning] = useState(false);
  const [query, setQuery] = useState('');
  const cards = findCards(
    useList('cards').filter(({ system }) => system),
    '',
    'role',
  );
  const found = new Set(findCards(cards, query, 'role').slice(0, MOST_LISTED));
  const chosen = cards.filter(({ id }) => picked.includes(id));
  const relay = unlessRefused(() => dialled(readInvitation(text).relay, location.href));

  async function join(): Promise<void> {
    const joined = await unlessAlerted(() => {
      const invitation = readInvitation(text);
      checkReachable(dialled(invitation.relay, location.href), location.href);
      return joinLink(
        invitation,
        chosen.map(({ id }) => id),
      );
    });
    if (!joined) return;
    forgetText();
    forgetPicked();
    onClose();
  }

  return (
    <Dialog title="Join a table" wide onClose={onClose} action={{ label: 'Join', onClick: join }}>
      <Grid min={300} className={styles.columns}>
        <Stack>
          <Button onClick={() => setScanning(!scanning)}>
            <ScanLine size={18} /> {scanning ? 'Stop scanning' : 'Scan the GM’s code'}
          </Button>
          {scanning && (
            <Scanner
              onRead={(code) => {
                setText(code);
                setScanning(false);
              }}
            />
          )}
          <TextField
            label="Invitation"
            placeholder="Or paste it here"
            rows={3}
            value={text}
            onChange={setText}
          />
          {relay && (
            <p className="small muted">Messages will pass, sealed, through {new URL(relay.url).host}.</p>
          )}
          <Overline>Who is playing?</Overline>
          {cards.length === 0 && <p className="muted">Make or import a character first, under Characters.</p>}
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
