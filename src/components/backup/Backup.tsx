import { type ReactElement, useEffect } from 'react';
import { backupAge, isBackupDue, rereadLastBackup, useLastBackup } from '~/platform/last-backup';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';
import { Notice } from '~/ui/Layout';
import { BackUpButton } from './BackUpButton';

/** The button, with the age of the last backup, once there is anything to back up. */
export function Backup(): ReactElement | null {
  const lists = [useList('cards'), useList('packs'), useList('groups'), useList('gestalts')];
  const hasActed = useStore((state) => state.history.done.length > 0);
  const last = useLastBackup((state) => state.last);
  useEffect(rereadLastBackup, []);
  if (!hasActed && lists.every((rows) => rows.length === 0)) return null;
  return (
    <>
      <span className="muted small">{backupAge(last, Date.now())}</span>
      <BackUpButton />
    </>
  );
}

export function BackupReminder(): ReactElement | false {
  const last = useLastBackup((state) => state.last);
  const isDue = useStore((state) => isBackupDue(last, state.history, Date.now()));
  return (
    isDue && (
      <Notice tone="info">
        Your recent play exists only on this device. “Back up” puts everything in one file that you can keep
        elsewhere.
      </Notice>
    )
  );
}
