import { Link, Outlet } from '@tanstack/react-router';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { BackUpButton } from '~/components/backup/BackUpButton';
import { UpdateOffer } from '~/components/backup/UpdateOffer';
import { WaitingFiles } from '~/components/backup/WaitingFiles';
import { ImportHost } from '~/features/import/ImportHost';
import { Timekeeper } from '~/features/meditation/Timekeeper';
import { isSitting, showAlert, useStore } from '~/store/store';
import { Button, IconButton } from '~/ui/Button';
import { DialogNotice } from '~/ui/Dialog';
import { SaveState } from './SaveState';
import styles from './Shell.module.css';
import { DiceButton, Tools } from './Tools';

const LINKS = [
  ['/characters', 'Characters'],
  ['/table', 'Table'],
  ['/gestalt', 'Gestalt'],
  ['/library', 'Library'],
  ['/rules', 'Rules'],
  ['/settings', 'Settings'],
] as const;

function Alert({ className }: { className: string | undefined }): ReactElement | null {
  const alert = useStore((state) => state.alert);
  return (
    alert && (
      <div className={className}>
        <p role="alert">{alert.text}</p>
        {alert.fault && (
          <>
            <BackUpButton label="Save a copy" />
            <Button onClick={() => location.reload()}>Reload</Button>
          </>
        )}
        <IconButton label="Dismiss" look="quiet" onClick={() => showAlert(null)}>
          <X size={18} />
        </IconButton>
      </div>
    )
  );
}

function Timers(): ReactElement | null {
  const any = useStore((state) => [...state.characters.values()].some(isSitting));
  return any ? <Timekeeper /> : null;
}

const DIALOG_ALERT = <Alert className={styles.alert} />;

export function Shell(): ReactElement {
  return (
    <div className={styles.shell}>
      <header className={styles.bar}>
        <span className={styles.brand}>Mindkeep</span>
        <nav aria-label="Main">
          {LINKS.map(([to, label]) => (
            <Link key={to} to={to}>
              {label}
            </Link>
          ))}
        </nav>
        <UpdateOffer place="bar" />
        <SaveState />
        <DiceButton />
      </header>
      <Timers />
      <Alert className={styles.pageAlert} />
      <DialogNotice value={DIALOG_ALERT}>
        <Outlet />
        <ImportHost />
        <Tools />
        <WaitingFiles />
      </DialogNotice>
    </div>
  );
}
