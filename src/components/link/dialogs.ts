import { create } from 'zustand';

/** `start` carries the group shown on the Table, which admitted characters will join. */
type LinkDialog = { name: 'start'; groupId: string | null } | { name: 'join' | 'manage' | 'call' };

/** Which of the link's dialogs is open. Any page can ask for one, and the app's shell shows it. */
export const useLinkDialog = create<LinkDialog | null>(() => null);

export const openLinkDialog = (dialog: LinkDialog | null): void => useLinkDialog.setState(dialog, true);
