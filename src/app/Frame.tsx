import { Link, Outlet } from '@tanstack/react-router';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { BackUpButton } from '~/components/backup/BackUpButton';
import { UpdateOffer } from '~/components/backup/UpdateOffer';
import { WaitingFiles } from '~/components/backup/WaitingFiles';
import { useShortcuts } from '~/components/page/shortcuts';
import { openTool } from '~/components/page/tools';
import { ImportHost } from '~/features/import/ImportHost';
import { showAlert, useStore } from '~/store/store';
import { Button, IconButton, RemoveButton } from '~/ui/Button';
import { DialogNotice, OPEN_DIALOGS } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';
import styles from './Frame.module.css';
import { LinkStatusGate } from './LinkStatusGate';
import { SaveState } from './SaveState';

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
        <Row>
          {alert.fault && (
            <>
              <BackUpButton label="Save a copy" />
              <Button onClick={() => location.reload()}>Reload</Button>
            </>
          )}
          <RemoveButton label="Dismiss" onClick={() => showAlert(null)} />
        </Row>
      </div>
    )
  );
}

const DIALOG_ALERT = <Alert className={styles.alert} />;

const PageAlert = (): ReactElement | false =>
  !OPEN_DIALOGS.useIsAny() && <Alert className={styles.pageAlert} />;

/** The top bar and the alert. Every start waits for it, so it imports no rules: what needs them goes in Shell. */
export function Frame(): ReactElement {
  useShortcuts({ dice: () => openTool('dice'), shortcuts: () => openTool('shortcuts') });
  return (
    <div className={styles.frame}>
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
        <LinkStatusGate />
        <SaveState />
        <IconButton label="Dice tray" look="quiet" onClick={() => openTool('dice')}>
          <Dices size={20} />
        </IconButton>
      </header>
      <PageAlert />
      <DialogNotice value={DIALOG_ALERT}>
        <Outlet />
        <ImportHost />
        <WaitingFiles />
      </DialogNotice>
    </div>
  );
}
