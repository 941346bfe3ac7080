import { useKeptState } from '~/ui/useKeptState';

/** `start` carries the group shown on the Table, which admitted characters will join. */
export type LinkDialog = { name: 'start'; groupId: string | null } | { name: 'join' | 'manage' | 'call' };

/** Which of the link's dialogs is open. Any page can ask for one, and the app's shell shows it. */
export function useLinkDialog(): [LinkDialog | null, (dialog: LinkDialog | null) => void] {
  const [dialog, open] = useKeptState<LinkDialog | null>('link dialog', null);
  return [dialog, open];
}
