import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { ImportFiles, PasteButton, PasteStatBlock } from '~/components/import/ImportFiles';
import { SYSTEM_NAMES, type System } from '~/rules/character';
import { showAlert } from '~/store/store';
import { Button, buttonClass } from '~/ui/Button';
import styles from './Roster.module.css';

const SAMPLES: [system: System, name: string, pitch: string][] = [
  ['d20', 'Sample Psionist', 'Push too far, and pass out'],
  ['gurps', 'Sample Telepath', 'Spend points, link minds'],
];

/** `large` adds a face and a few words, for a visitor who has met neither system. */
export function Samples({ large }: { large?: boolean }): ReactElement[] {
  const navigate = useNavigate();
  async function open(system: System): Promise<void> {
    // A first visit has not loaded the rules yet.
    const samples = await import('./samples').catch(() =>
      showAlert('The sample could not be loaded. Connect to the internet, and reload.'),
    );
    const id = await samples?.addSample(system);
    if (id) await navigate({ to: '/characters/$id', params: { id } });
  }
  return SAMPLES.map(([system, name, pitch]) => (
    <Button key={system} className={large ? styles.sample : styles.compact} onClick={() => open(system)}>
      {large && <Avatar name={name} />}
      <span>
        Try {name}{' '}
        <small className={styles.system}>
          {SYSTEM_NAMES[system]}
          {large && ` · ${pitch}`}
        </small>
      </span>
    </Button>
  ));
}

/** The ways to bring a character of one's own. */
export function OwnCharacter(): ReactElement {
  return (
    <>
      <Link to="/new" className={buttonClass('primary')}>
        New character
      </Link>
      <ImportFiles />
      <PasteButton />
      <PasteStatBlock />
    </>
  );
}
