import { Link, Outlet } from '@tanstack/react-router';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { ImportHost } from '~/panels/import/ImportHost';
import { BackUpButton } from '~/panels/keeping/BackUpButton';
import { UpdateOffer } from '~/panels/keeping/UpdateOffer';
import { useOffline } from '~/platform/offline';
import { isSitting, showAlert, useStore } from '~/store/store';
import { IconButton } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { DialogNotice } from '~/ui/Dialog';
import { deferred } from '~/ui/deferred';
import styles from './Shell.module.css';
import { DiceButton, OpenTool } from './Tools';

const Timekeeper = deferred(async () => (await import('~/features/meditation/Timekeeper')).Timekeeper);

const LINKS = [
  ['/characters', 'Characters'],
  ['/table', 'Table'],
  ['/gestalt', 'Gestalt'],
  ['/library', 'Library'],
  ['/settings', 'Settings'],
] as const;

const SAVE_WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' };

/** Most saves are over sooner, and drawing "Saving" would only delay them. Until then the page shows no change. */
const SLOW_SAVE_MS = 120;

function SaveState(): ReactElement {
  const save = useStore((state) => state.save);
  const offline = useOffline((state) => state.ready);
  const [shown, show] = useState(save);
  if (save !== 'saving' && shown !== save) show(save);
  useEffect(() => {
    if (save !== 'saving') return;
    const slow = setTimeout(() => show(save), SLOW_SAVE_MS);
    return () => clearTimeout(slow);
  }, [save]);
  return (
    <p className={classes(styles.save, styles[shown])} data-save={save} data-offline={offline}>
      {SAVE_WORDS[shown]}
      {offline && <span> · works offline</span>}
    </p>
  );
}

function Alert({ className }: { className: string | undefined }): ReactElement | null {
  const alert = useStore((state) => state.alert);
  return (
    alert && (
      <div className={className}>
        <p role="alert">{alert.text}</p>
        {alert.fault && <BackUpButton label="Save a copy" />}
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
        <OpenTool />
      </DialogNotice>
    </div>
  );
}
