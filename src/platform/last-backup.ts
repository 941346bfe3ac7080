import { create } from 'zustand';
import { counted } from '~/rules/common/words';
import { type State, useStore } from '~/store/store';
import { prefer, preference } from './preference';

/** `serial` is the history's at the time, and tells which steps came after. */
type LastBackup = { at: number; serial: number };

const KEY = 'backup';
const DAY_MS = 86_400_000;

/** Trying a sample for a minute is not work worth a reminder. */
const STEPS_WORTH_KEEPING = 20;

export const useLastBackup = create(() => ({ last: preference<LastBackup>(KEY) }));

/** Another tab may have made one. */
export const rereadLastBackup = (): void => useLastBackup.setState({ last: preference(KEY) });

export function noteBackup(last: LastBackup): void {
  prefer(KEY, last);
  useLastBackup.setState({ last });
}

/** A device that was just restored has a backup: the one written `at` that time. */
export function recordBackup(at: number): void {
  if (at > (useLastBackup.getState().last?.at ?? 0))
    noteBackup({ at, serial: useStore.getState().history.serial });
}

export function backupAge(last: LastBackup | null, now: number): string {
  if (!last) return 'No backup yet';
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(last.at)) / DAY_MS);
  return `Last backup ${days < 1 ? 'today' : days === 1 ? 'yesterday' : `${counted(days, 'day')} ago`}`;
}

export function isBackupDue(last: LastBackup | null, { done }: State['history'], now: number): boolean {
  if (last && now - last.at < DAY_MS) return false;
  return done.filter((step) => step.id > (last?.serial ?? 0)).length >= STEPS_WORTH_KEEPING;
}
