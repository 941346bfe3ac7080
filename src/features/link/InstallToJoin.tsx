import type { ReactElement } from 'react';
import { isMac, isSafariTab } from '~/platform/device';
import { useOffline } from '~/platform/offline';
import { Notice } from '~/ui/Layout';

/** An invitation opens in Safari even where Mindkeep is installed, and the two share no storage. */
export function InstallToJoin(): ReactElement | false {
  const canWorkOffline = useOffline((state) => state.isPossible);
  return (
    isSafariTab() && (
      <Notice>
        <b>Installing would keep your characters safe.</b> Safari erases a tab’s data after seven days without
        a visit, and spares an installed app. To install,{' '}
        {isMac() ? 'choose “Add to Dock” in the File menu' : 'tap Share, then “Add to Home Screen”'}. In the
        app, tap “Join a table”, and {canWorkOffline ? 'scan or paste' : 'paste'} the invitation. Or join here
        for tonight.
      </Notice>
    )
  );
}
